import { readFileSync } from "node:fs";

const FIXTURE = new URL("../../packages/api/fixtures/format-1.history", import.meta.url);

/** An export of this many matches, all like one that a release wrote. */
export function historyFile(count: number) {
  const file = JSON.parse(readFileSync(FIXTURE, "utf8"));
  const matches = Array.from({ length: count }, (_, number) => ({
    ...file.matches[1],
    sourceId: String(number).padStart(22, "m"),
  }));
  return JSON.stringify({ ...file, matches });
}
