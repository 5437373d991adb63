import { setTimeout as sleep } from "node:timers/promises";
import { createRandom, range } from "@nightkeeper/engine/core";
import type { Figures } from "./benchmark";
import type { BenchTable } from "./client";
import { cpuMs, percentile, round, seedOf } from "./measure";

export const HARD_BOTS = range(3).map((seat) => ({ name: `Bot ${seat}`, level: "hard" as const }));

/** As long as a quick person looks before moving. */
const LOOK_MS = 1000;

/** One person plays three hard bots at each table. A bot's time runs from the update before its move to the move's own. */
export async function playWithBots(tables: BenchTable[], pid: number, seconds: number): Promise<Figures> {
  const random = createRandom(seedOf(3));
  const people: number[] = [];
  const bots: number[] = [];
  const [cpuBefore, until] = [cpuMs(pid), Date.now() + seconds * 1000];
  await Promise.all(
    tables.map(async (table, index) => {
      await sleep((index / tables.length) * 3000);
      await Promise.all([table.updated(), table.start()]);
      while (!table.over && Date.now() < until) {
        if (table.asksSomeone) {
          await sleep(LOOK_MS);
          people.push(await table.timedMove(random));
        } else {
          const began = performance.now();
          await Promise.race([table.updated(), sleep(30_000, null, { ref: false })]);
          bots.push(performance.now() - began);
        }
      }
    }),
  );
  return {
    tables: tables.length,
    peoplesMoves: people.length,
    p50Ms: round(percentile(people, 0.5)),
    p99Ms: round(percentile(people, 0.99)),
    botMoves: bots.length,
    botP50Ms: round(percentile(bots, 0.5), 0),
    botP99Ms: round(percentile(bots, 0.99), 0),
    cpuMsPerBotMove: round((cpuMs(pid) - cpuBefore) / bots.length, 0),
    cores: round((cpuMs(pid) - cpuBefore) / (seconds * 1000), 2),
  };
}
