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

const adapter = (address, mac, netmask = "255.255.255.0") => [{ ...card(address)[0], mac, netmask }];
const REAL = "a4:c3:f0:11:22:33";

test.each([
  ["VirtualBox", "Ethernet 2", adapter("192.168.56.1", "0a:00:27:00:00:0c")],
  ["VirtualBox on another range", "이더넷 2", adapter("192.168.99.5", "0a:00:27:00:00:0c")],
  ["OpenVPN", "Local Area Connection", adapter("192.168.255.6", "00:ff:12:34:56:78")],
  ["a tunnel named after its company", "Acme", adapter("192.168.200.7", "00:00:00:00:00:00")],
  ["a company's VPN", "Ethernet 3", adapter("192.168.77.9", "02:50:41:00:00:01", "255.255.255.255")],
  ["a shared connection", "Local Area Connection* 10", adapter("192.168.137.1", REAL)],
])("phones are sent to the real network, and not to %s", (_, name, other) => {
  for (const real of ["Wi-Fi", "Ethernet"])
    expect(phoneAddresses({ port: 3000 }, { [name]: other, [real]: adapter("172.30.1.25", REAL) })[0]).toBe(
      "http://172.30.1.25:3000",
    );
});
