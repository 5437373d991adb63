import { expect, test } from "vitest";
import { phoneAddresses } from "./addresses";

const card = (address: string, internal = false) => [{ address, family: "IPv4", internal }];
const interfaces = {
  lo: card("127.0.0.1", true),
  docker0: card("172.17.0.1"),
  wlan0: card("192.168.0.7"),
  eth1: card("169.254.3.3"),
};

test("the home network comes before virtual ones", () => {
  expect(phoneAddresses({ port: 3000 }, interfaces)).toEqual([
    "http://192.168.0.7:3000",
    "http://172.17.0.1:3000",
  ]);
});

test("phones are never sent to localhost", () => {
  expect(
    phoneAddresses({ port: 3000, host: "127.0.0.1", publicUrl: "http://localhost:3000" }, interfaces),
  ).toEqual([]);
});

test("a public address replaces the others", () => {
  expect(phoneAddresses({ port: 3000, publicUrl: "https://night.example" }, interfaces)).toEqual([
    "https://night.example",
  ]);
});
