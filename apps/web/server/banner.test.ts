import { readSettings } from "@nightkeeper/api/settings";
import { expect, test } from "vitest";
import { banner, phoneAdvice } from "./banner";

test("a host at home is told what keeps phones out, and a public site is not", () => {
  expect(banner(readSettings({ HOST: "192.0.2.7" }), "key")).toContain("Not opening?");
  expect(banner(readSettings({ PUBLIC_URL: "https://night.example" }), "key")).not.toContain("Not opening?");
});

test.each([
  ["win32", false, "Windows Firewall"],
  ["darwin", false, "System Settings"],
  ["linux", false, "allow 8080/tcp"],
  ["linux", true, "networkingMode=mirrored"],
])("the advice fits %s (in WSL: %s)", (platform, inWsl, words) => {
  expect(phoneAdvice(8080, platform, inWsl).join()).toContain(words);
});
