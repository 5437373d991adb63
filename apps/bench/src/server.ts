import { setTimeout as sleep } from "node:timers/promises";
import { openSite } from "@nightkeeper/api";
import { openDatabase } from "@nightkeeper/db";
import { freePort } from "@nightkeeper/db/postgres-server";
import { createRandom, range, sum } from "@nightkeeper/engine/core";
import type { Figures, Settings } from "./benchmark";
import { HARD_BOTS, playWithBots } from "./bot-tables";
import { BenchTable } from "./client";
import { cpuMs, peakRssMb, percentile, round, say, seedOf } from "./measure";
import { end, launch, type Postgres, signIn, withPostgres } from "./processes";
import { OPTIONS, SEATS } from "./rival/game";
import { openRivalTable } from "./rival/table";

/** No stage may take longer than this. */
const STAGE_MS = 150_000;
const MOVES_A_SECOND_A_TABLE = 0.4;
const BOT_TABLES = [1, 10, 40, 100];
const random = createRandom(seedOf(0));

async function inBatches<Outcome>(
  count: number,
  work: (index: number) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let at = 0; at < count; at += 50)
    outcomes.push(...(await Promise.all(range(Math.min(50, count - at), at).map(work))));
  return outcomes;
}

async function playFlatOut(
  table: BenchTable,
  until: number,
  most = Number.POSITIVE_INFINITY,
): Promise<number> {
  let moves = 0;
  while (!table.over && moves < most && Date.now() < until && Number.isFinite(await table.timedMove(random)))
    moves++;
  return moves;
}

interface Site {
  pid: number;
  /** Four people at each, and begun. */
  open(tables: number): Promise<BenchTable[]>;
  /** One person and three hard bots at each, in its lobby. */
  openWithBots(tables: number): Promise<BenchTable[]>;
}

async function withSite<Outcome>(
  postgres: Postgres,
  name: string,
  work: (site: Site) => Promise<Outcome>,
): Promise<Outcome> {
  const [databaseUrl, port] = [await postgres.create(name), await freePort()];
  const database = await openDatabase({ databaseUrl, dataDir: "" });
  const { sessionSecret } = await openSite(database.prisma);
  const server = await launch({ DATABASE_URL: databaseUrl, PORT: String(port) });
  const opened: BenchTable[] = [];
  const seat = async (count: number, bots: typeof HARD_BOTS): Promise<BenchTable[]> => {
    const people = SEATS - bots.length;
    const cookies = await signIn(database.prisma, sessionSecret, `u${opened.length}`, count * people);
    const tables = await inBatches(count, (index) =>
      BenchTable.open([port], cookies.slice(index * people, (index + 1) * people), {
        module: "bloody-inn/digital",
        options: OPTIONS,
        timer: "relaxed",
        bots,
      }),
    );
    opened.push(...tables);
    return tables;
  };
  const open = async (count: number): Promise<BenchTable[]> => {
    const tables = await seat(count, []);
    await Promise.all(tables.map((table) => Promise.all([table.updated(), table.start()])));
    return tables;
  };
  return work({ pid: server.pid ?? 0, open, openWithBots: (count) => seat(count, HARD_BOTS) }).finally(
    async () => {
      for (const table of opened) table.close();
      await end(server);
      await database.close();
    },
  );
}

/** The CPU that a server and PostgreSQL spend on each move while `play` runs. */
async function costOf(
  pid: number,
  postgres: Postgres,
  play: () => Promise<number>,
): Promise<{ moves: number; cpuMsPerMove: number; ofWhichPostgres: number }> {
  const [node, database] = [cpuMs(pid), cpuMs(postgres.pid())];
  const moves = await play();
  const inDatabase = cpuMs(postgres.pid()) - database;
  return {
    moves,
    cpuMsPerMove: round((cpuMs(pid) - node + inDatabase) / moves, 3),
    ofWhichPostgres: round(inDatabase / moves, 3),
  };
}

type Game = (until: number) => Promise<number>;

/** Whole games flat out, after as many to warm up. The wait at the end lets work that follows a game be counted too. */
async function flatOut(
  pid: number,
  postgres: Postgres,
  tables: number,
  open: (count: number) => Promise<Game[]>,
): ReturnType<typeof costOf> {
  const playAll = async (games: Game[]): Promise<number> => {
    const moves = sum(await Promise.all(games.map((play) => play(Date.now() + STAGE_MS))));
    await sleep(4000);
    return moves;
  };
  say(`  ${await playAll(await open(tables))} moves to warm up`);
  const games = await open(tables);
  return costOf(pid, postgres, () => playAll(games));
}

async function rivalFlatOut(postgres: Postgres, tables: number): ReturnType<typeof costOf> {
  const port = await freePort();
  const server = await launch({ DATABASE_URL: await postgres.create("rival"), PORT: String(port) }, [
    "--import",
    "tsx",
    "apps/bench/src/rival/server.ts",
  ]);
  return flatOut(server.pid ?? 0, postgres, tables, (count) =>
    inBatches(count, (game) => openRivalTable(`http://127.0.0.1:${port}`, game)),
  ).finally(() => end(server, "SIGKILL"));
}

/** Moves are sent on a timetable, whether or not earlier ones have been answered, at tables in every stage of a game. */
function underLoad(postgres: Postgres, count: number, seconds: number): Promise<Figures> {
  return withSite(postgres, `load_${count}`, async ({ pid, open }) => {
    const tables = await open(count);
    await Promise.all(tables.map((table, index) => playFlatOut(table, Date.now() + STAGE_MS, index % 100)));
    const times: Promise<number>[] = [];
    const rate = count * MOVES_A_SECOND_A_TABLE;
    const cost = await costOf(pid, postgres, async () => {
      const began = performance.now();
      for (let move = 0; move < rate * seconds; move++) {
        const early = began + (move / rate) * 1000 - performance.now();
        if (early > 0) await sleep(early);
        const table = tables[move % count];
        if (table && !table.over) times.push(table.timedMove(random).then((ms) => ms + Math.max(0, -early)));
      }
      return times.length;
    });
    const never = sleep(10_000, Number.POSITIVE_INFINITY);
    const ms = await Promise.all(times.map((time) => Promise.race([time, never])));
    const unanswered = ms.filter((time) => !Number.isFinite(time)).length;
    return {
      tables: count,
      movesPerSecond: round(cost.moves / seconds),
      p50Ms: round(percentile(ms, 0.5)),
      p99Ms: round(percentile(ms, 0.99)),
      unanswered,
      rssMb: peakRssMb(pid),
      cpuMsPerMove: cost.cpuMsPerMove,
    };
  });
}

export async function run({ build, short }: Settings): Promise<Figures> {
  await build();
  // A minute under load always takes in a full garbage collection.
  const [busy, few, many, seconds] = short ? [4, 10, 100, 3] : [50, 100, 1000, 60];
  setTimeout(() => {
    say("The benchmark ran out of time.");
    process.exit(1);
  }, STAGE_MS * 8);
  return withPostgres(async (postgres) => {
    say(`${busy} tables flat out`);
    const nightkeeper = await withSite(postgres, "busy", ({ pid, open }) =>
      flatOut(pid, postgres, busy, async (count) =>
        (await open(count)).map((table) => (until) => playFlatOut(table, until)),
      ),
    );
    say(JSON.stringify(nightkeeper));
    say(`${busy} tables flat out on boardgame.io`);
    const boardgameIo = await rivalFlatOut(postgres, busy);
    say(`${few} tables, and then ${many}`);
    const [tenth, full] = [await underLoad(postgres, few, seconds), await underLoad(postgres, many, seconds)];
    const hardBots: Figures[] = [];
    for (const count of short ? [2] : BOT_TABLES) {
      say(`${count} tables with hard bots`);
      hardBots.push(
        await withSite(postgres, `bots_${count}`, async ({ pid, openWithBots }) =>
          playWithBots(await openWithBots(count), pid, short ? 10 : 45),
        ),
      );
    }
    return {
      cpuRatio: round(boardgameIo.cpuMsPerMove / nightkeeper.cpuMsPerMove),
      ...full,
      atATenth: tenth,
      hardBots,
      flatOut: { tables: busy, nightkeeper, boardgameIo },
    };
  });
}
