import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { range, sum } from "@nightkeeper/engine/core";
import type { Figures, Settings } from "./benchmark";
import type { Rates } from "./engine-side";
import { round, say } from "./measure";

type Side = "nightkeeper" | "table" | "boardgameIo";

const LEAST_TABLE_RATIO = 10;

/** A process for each side: rules that have once run on boardgame.io's proxies stay slower for everyone. */
function measure(side: Side, ms: number): Rates {
  say(side);
  const script = fileURLToPath(new URL("engine-side.ts", import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, ["--import", "tsx", script, side, String(ms)], { encoding: "utf8" }),
  );
}

export function run({ short }: Settings): Figures {
  const ms = short ? 200 : 3000;
  const turns = range(short ? 1 : 2).map(
    (): Record<Side, Rates> => ({
      nightkeeper: measure("nightkeeper", ms),
      table: measure("table", ms),
      boardgameIo: measure("boardgameIo", ms),
    }),
  );
  const rateOf = (side: Side, rate: "games" | "iterations"): number =>
    round(sum(turns.map((turn) => turn[side][rate] ?? 0)) / turns.length, 2);
  const games = {
    nightkeeper: rateOf("nightkeeper", "games"),
    table: rateOf("table", "games"),
    boardgameIo: rateOf("boardgameIo", "games"),
  };
  const iterations = {
    nightkeeper: rateOf("nightkeeper", "iterations"),
    boardgameIo: rateOf("boardgameIo", "iterations"),
  };
  const tableRatio = round(games.table / games.boardgameIo);
  const samples = new Set(turns.flatMap((turn) => Object.values(turn).map(({ sample }) => sample)));
  const slow = !short && tableRatio < LEAST_TABLE_RATIO;
  return {
    tableRatio,
    playoutRatio: round(games.nightkeeper / games.boardgameIo),
    searchRatio: round(iterations.nightkeeper / iterations.boardgameIo),
    gamesPerCpuSecond: games,
    iterationsPerCpuSecond: iterations,
    failed:
      samples.size > 1
        ? "The sides did not play the same games."
        : slow
          ? `tableRatio is under ${LEAST_TABLE_RATIO}.`
          : undefined,
  };
}
