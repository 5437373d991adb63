import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("a program written against a release still compiles, and the registry keeps each module's types", () => {
  const { status, stdout } = spawnSync("tsc --project packages/engine/fixtures --pretty false", {
    shell: true,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
