import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { openSite, type Push } from "@nightkeeper/api";
import { type DatabaseLocation, openDatabase, type PrismaClient } from "@nightkeeper/db";
import { freePort } from "@nightkeeper/db/postgres-server";
import { createRandom, type GameEvent, itemAt, randomBelow, range, sum } from "@nightkeeper/engine/core";
import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import type { Figures, Settings } from "./benchmark";
import { BenchTable } from "./client";
import { say, seedOf } from "./measure";
import { end, launch, type Postgres, signIn, withPostgres } from "./processes";
import { OPTIONS } from "./rival/game";

const FINISH_MS = 240_000;
const random = createRandom(seedOf(1));

const INN = { module: "bloody-inn/digital", options: OPTIONS, timer: "standard" } as const;
/** These two take a minute or two each, as a bot and a secret window keep their pace. */
const SLOW_TABLES = [
  { ...INN, bots: [{ name: "Bot", level: "normal" as const }] },
  {
    ...INN,
    module: "last-night/digital" as const,
    options: { ...STANDARD_MATCH, shortMatch: true, roundLimit: 1, recap: true },
  },
];

interface Played {
  table: BenchTable;
  acknowledged: string[];
  /** What each connection was told of the public events, one list for each. */
  heard: GameEvent[][];
}

/** Plays one table to its end, and notes all that the server promised. */
async function playTable(
  ports: number[],
  cookies: string[],
  settings: Parameters<typeof BenchTable.open>[2],
  played: Played[],
  giveUp: AbortSignal,
): Promise<void> {
  const table = await BenchTable.open(ports, cookies, settings);
  const record: Played = { table, acknowledged: [], heard: [] };
  played.push(record);
  for (const client of table.clients) {
    let list: GameEvent[] = [];
    record.heard.push(list);
    client.onPush = ({ first, events = [] }: Push) => {
      if (first) {
        list = [];
        record.heard.push(list);
      }
      list.push(...events.filter(({ to }) => to === "all"));
    };
  }
  await table.start();
  while (!table.over && !giveUp.aborted) {
    const id = await table.move(random);
    if (id) record.acknowledged.push(id);
    await sleep(id ? 10 : 50);
  }
  table.close();
}

/** Holds the log against what the clients were told, and the snapshot against the log. */
async function audit(
  prisma: PrismaClient,
  { table, acknowledged, heard }: Played,
): Promise<{ lost: number; duplicated: number; finished: boolean }> {
  const { moves, ...row } = await prisma.gameTable.findUniqueOrThrow({
    where: { id: table.id },
    include: { moves: { orderBy: { seq: "asc" } } },
  });
  const { rules } = DIGITAL[row.module as DigitalId];
  const state = rules.setup(row.options, row.startingSeats, row.seed);
  for (const { actor, move } of moves) rules.step(state, actor === "clock" ? actor : Number(actor), move);
  const events = moves
    .flatMap((move) => (Array.isArray(move.events) ? move.events : []))
    .filter((event) => event && typeof event === "object" && "to" in event && event.to === "all");
  const missing = acknowledged.filter((id) => !moves.some((move) => move.id === id));
  const untrue = heard.filter((list) => !isDeepStrictEqual(list, events.slice(0, list.length)));
  // A claim leaves its prompt open, and any other move closes it.
  const answers = moves
    .filter(({ move }) => (move as { type: string }).type !== "claim")
    .map(({ prompt }) => prompt);
  return {
    lost: missing.length + untrue.length,
    duplicated:
      moves.length -
      new Set(moves.map(({ id }) => id)).size +
      answers.length -
      new Set(answers).size +
      Number(!isDeepStrictEqual(JSON.parse(JSON.stringify(state)), row.snapshot)),
    finished: row.result !== null,
  };
}

async function torment(
  location: DatabaseLocation,
  kills: number,
  slowTables: boolean,
  postgres?: Postgres,
): Promise<Record<string, number>> {
  const settings = [...range(4).map(() => INN), ...(slowTables ? SLOW_TABLES : [])];
  const before = await openDatabase(location);
  const cookies = await signIn(
    before.prisma,
    (await openSite(before.prisma)).sessionSecret,
    "player",
    settings.length * 3,
  );
  await before.close();
  const ports = postgres ? [await freePort(), await freePort()] : [await freePort()];
  const start = (port: number): ReturnType<typeof launch> =>
    launch({ PORT: String(port), DATA_DIR: location.dataDir, DATABASE_URL: location.databaseUrl ?? "" });
  const servers = await Promise.all(ports.map(start));

  const played: Played[] = [];
  const giveUp = new AbortController();
  let tormenting = true;
  const playing = settings.map(async (each, index) => {
    while (tormenting)
      await playTable(ports, cookies.slice(index * 3, index * 3 + 3), each, played, giveUp.signal);
  });
  const acknowledged = (): number => sum(played.map((record) => record.acknowledged.length));
  const inMidPlay = async (): Promise<void> => {
    const [target, until] = [acknowledged() + 20 + randomBelow(random, 200), Date.now() + 60_000];
    while (acknowledged() < target && Date.now() < until) await sleep(3);
  };

  for (const kill of range(kills)) {
    await inMidPlay();
    const victim = randomBelow(random, servers.length);
    await end(itemAt(servers, victim), "SIGKILL");
    servers[victim] = await start(itemAt(ports, victim));
    say(
      `${postgres ? "PostgreSQL" : "Embedded"}: kill ${kill + 1} of ${kills}, ${acknowledged()} moves acknowledged`,
    );
    if (kill !== Math.floor(kills / 2) || !postgres) continue;
    await inMidPlay();
    await postgres.crash(3000);
  }
  tormenting = false;
  await Promise.race([Promise.all(playing), sleep(FINISH_MS, null, { ref: false })]);
  giveUp.abort();
  await Promise.all(servers.map((server) => end(server)));

  const after = await openDatabase(location);
  const audits = await Promise.all(played.map((record) => audit(after.prisma, record)));
  await after.close();
  return {
    kills,
    databaseRestarts: postgres ? 1 : 0,
    acknowledged: acknowledged(),
    lost: sum(audits.map(({ lost }) => lost)),
    duplicated: sum(audits.map(({ duplicated }) => duplicated)),
    tables: audits.length,
    finished: audits.filter(({ finished }) => finished).length,
    refusedWhileDown: sum(
      played.flatMap(({ table }) => table.clients.map(({ refusedWhileDown }) => refusedWhileDown)),
    ),
    uncleanStops: servers.filter(({ exitCode }) => exitCode !== 0).length,
  };
}

export async function run({ build, short }: Settings): Promise<Figures> {
  await build();
  const kills = short ? 2 : 26;
  const dataDir = mkdtempSync(join(tmpdir(), "nightkeeper-faults-"));
  const embedded = await torment({ dataDir }, kills, !short).finally(() =>
    rmSync(dataDir, { recursive: true }),
  );
  const postgres = await withPostgres(async (server) =>
    torment({ dataDir, databaseUrl: await server.create("faults") }, kills, !short, server),
  );
  const total = Object.fromEntries(
    Object.entries(embedded).map(([name, figure]) => [name, figure + (postgres[name] ?? 0)]),
  );
  const sound =
    total.lost === 0 && total.duplicated === 0 && total.finished === total.tables && total.uncleanStops === 0;
  return {
    ...total,
    embedded,
    postgres,
    failed: sound
      ? undefined
      : "A move was lost or doubled, a table did not finish, or a server did not stop cleanly.",
  };
}
