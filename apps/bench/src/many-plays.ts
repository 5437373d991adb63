import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { appRouter, createServices } from "@nightkeeper/api";
import { openDatabase } from "@nightkeeper/db";
import { createRandom, itemAt, randomBelow, range, shuffle } from "@nightkeeper/engine/core";
import { percentile, round, say } from "./measure";

const [GAMES, PEOPLE] = [200, 40];
const HOST = "host".padEnd(22, "_");

/** A BG Stats export of one person's plays, four hours apart, with 2 to 6 players. A few games take most of the plays. */
export function bgStatsFile(count: number): string {
  const random = createRandom("5".repeat(32));
  const listOf = (length: number, name: string): object[] =>
    range(length, 1).map((id) => ({ id, uuid: `${name}-${id}`, name: `${name} ${id}` }));
  const plays = range(count).map((number) => {
    const others = shuffle(random, range(PEOPLE - 1, 2)).slice(0, 1 + (number % 5));
    const winner = randomBelow(random, others.length + 1);
    return {
      uuid: `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`,
      gameRefId: Math.floor((GAMES + 1) ** (randomBelow(random, 1000) / 1000)),
      playDate: new Date(Date.UTC(2015) + number * 4 * 3_600_000)
        .toISOString()
        .slice(0, 19)
        .replace("T", " "),
      durationMin: 45,
      playerScores: [1, ...others].map((playerRefId, seat) => ({
        ...{
          playerRefId,
          winner: seat === winner,
          score: `${randomBelow(random, 50)}+${seat === winner ? 60 : 5}`,
        },
      })),
    };
  });
  return JSON.stringify({
    games: listOf(GAMES, "Game"),
    players: listOf(PEOPLE, "Player"),
    plays,
    userInfo: { meRefId: 1 },
  });
}

/** Every other play becomes one that was logged here, which is rated. */
const HALF_RATED = [
  `UPDATE "Match" SET kind = 'people', pool = "ownerId" WHERE right(id, 1) IN ('0', '2', '4', '6', '8')`,
  `UPDATE "Placing" SET kind = 'people', pool = '${HOST}', mu = 20 + random() * 10, sigma = 3 WHERE right("matchId", 1) IN ('0', '2', '4', '6', '8')`,
  "VACUUM ANALYZE",
];

export type Timings = Record<string, { medianMs: number; slowestMs: number }>;

/** Times what the history's pages ask, for one person with so many plays. Without a URL it is on the embedded database. */
export async function timeManyPlays(count: number, databaseUrl?: string): Promise<Timings> {
  say(`Importing ${count} plays into ${databaseUrl ? "PostgreSQL" : "the embedded database"}`);
  const dataDir = await mkdtemp(join(tmpdir(), "nightkeeper-plays-"));
  const database = await openDatabase({ dataDir, databaseUrl });
  const services = await createServices(database);
  await database.prisma.user.create({ data: { id: HOST } });
  const api = appRouter.createCaller({ services, userId: HOST, address: "", phoneAddresses: () => [] });
  await api.history.import({ contents: bgStatsFile(count) });
  for (const statement of HALF_RATED) await database.prisma.$executeRawUnsafe(statement);

  const { plays, games } = await api.history.overview({});
  if (plays !== count) throw new Error(`${plays} plays were counted, and not ${count}.`);
  const [{ game }, rarest] = [itemAt(games, 0), itemAt(games, games.length - 1).game];
  const queries: Record<string, () => Promise<unknown>> = {
    firstPage: () => api.history.list({}),
    rarestGame: () => api.history.list({ game: rarest }),
    onePlayer: () => api.history.list({ player: "player 7" }),
    anyPlayer: () => api.history.list({ player: "p" }),
    nothingFound: () => api.history.list({ player: "nobody" }),
    oldestNight: () => api.nights.summary({ night: "2015-01-01" }),
    overall: () => api.history.overview({}),
    overallCompany: () => api.history.company({}),
    favourite: () => api.history.overview({ game }),
    favouriteCompany: () => api.history.company({ game }),
    favouriteRatings: () => api.history.leaderboards({ game }),
    games: () => api.games.list(),
    people: () => api.regulars.list(),
  };
  const timings: Timings = {};
  for (const [name, query] of Object.entries(queries)) {
    const times: number[] = [];
    for (const _ of range(15)) {
      const began = performance.now();
      await query();
      times.push(performance.now() - began);
    }
    timings[name] = { medianMs: round(percentile(times, 0.5)), slowestMs: round(Math.max(...times)) };
  }
  await services.close().then(database.close);
  await rm(dataDir, { recursive: true });
  return timings;
}
