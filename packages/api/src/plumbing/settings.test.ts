import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("with nothing set, it serves port 3000 everywhere from the embedded database", () => {
  expect(readSettings({ PORT: "", HOST: " " })).toMatchObject({
    port: 3000,
    host: undefined,
    databaseUrl: undefined,
  });
});

test("settings are read as people type them", () => {
  expect(
    readSettings({ PORT: " 8080 ", DATA_DIR: "~/밤지기", PUBLIC_URL: "https://Night.example/" }),
  ).toMatchObject({
    port: 8080,
    dataDir: join(homedir(), "밤지기"),
    publicUrl: "https://night.example",
  });
});

test.each([
  ["PORT", "abc"],
  ["PORT", "70000"],
  ["HOST", "http://x"],
  ["PUBLIC_URL", "night.example"],
  ["PUBLIC_URL", "https://night.example/path"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must be .*, not "${value}"\\.$`),
  );
});

test("a bad database address is not repeated, since it holds a password", () => {
  expect(() => readSettings({ DATABASE_URL: "mysql://me:hunter2@db/x" })).toThrow(
    /^DATABASE_URL must be (?!.*hunter2)/,
  );
});
