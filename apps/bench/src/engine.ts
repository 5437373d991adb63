import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { range, sum } from "@nightkeeper/engine/core";
import type { Rates } from "./engine-side";
import type { Figures, Settings } from "./main";
import { round, say } from "./measure";

/** A process for each side: rules that have once run on boardgame.io's proxies stay slower for everyone. */
function measure(side: "nightkeeper" | "boardgameIo", ms: number): Rates {
  say(side);
  const script = fileURLToPath(new URL("engine-side.ts", import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, ["--import", "tsx", script, side, String(ms)], { encoding: "utf8" }),
  );
}

export function run({ short }: Settings): Figures {
  const ms = short ? 200 : 3000;
  const turns = range(short ? 1 : 2).map(() => ({
    nightkeeper: measure("nightkeeper", ms),
    boardgameIo: measure("boardgameIo", ms),
  }));
  const [games, iterations] = (["games", "iterations"] as const).map((rate) => {
    const [nightkeeper = 0, boardgameIo = 0] = (["nightkeeper", "boardgameIo"] as const).map((side) =>
      round(sum(turns.map((turn) => turn[side][rate])) / turns.length, 2),
    );
    return { ratio: round(nightkeeper / boardgameIo), rates: { nightkeeper, boardgameIo } };
  });
  return {
    playoutRatio: games?.ratio,
    searchRatio: iterations?.ratio,
    gamesPerCpuSecond: games?.rates,
    iterationsPerCpuSecond: iterations?.rates,
    failed: turns.every(({ nightkeeper, boardgameIo }) => nightkeeper.sample === boardgameIo.sample)
      ? undefined
      : "The two sides did not play the same games.",
  };
}
