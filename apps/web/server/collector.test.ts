import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";

/** It is a race with V8's threads, which a careless change of flags loses in about one start of six. */
const STARTS = 25;

test("a process survives being tuned just as a collection begins", () => {
  const source = readFileSync(new URL("./collector.ts", import.meta.url), "utf8");
  // So large a buffer makes V8 begin to mark.
  const input = `${transformSync(source, { loader: "ts" }).code}
    const objects = () => Array.from({ length: 10_000 }, (_, index) => ({ list: [index] }));
    const kept = [objects(), Buffer.alloc(100e6)];
    tuneGarbageCollector();
    while (kept.push(objects()) < 12) await new Promise((resolve) => setTimeout(resolve, 5));`;
  const ends = Array.from({ length: STARTS }, () => {
    const { status, signal } = spawnSync(process.execPath, ["--input-type=module"], { input });
    return signal ?? status;
  });
  expect(ends).toEqual(Array(STARTS).fill(0));
});
