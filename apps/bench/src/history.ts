import { appRouter, createServices } from "@nightkeeper/api";
import { openDatabase, type PrismaClient } from "@nightkeeper/db";
import { range } from "@nightkeeper/engine/core";
import type { Figures, Settings } from "./benchmark";
import { timeManyPlays } from "./many-plays";
import { percentile, round, say } from "./measure";
import { withPostgres } from "./processes";

const OWN_MATCHES = 2000;
const MANY_PLAYS = 20_000;
const TARGET_MS = 200;
const PLAYER = "user-0";

/** Four-player matches, ten minutes apart. The player's are spread among them: half online with 150 people, half at their own table with 12. */
async function fill(prisma: PrismaClient, matches: number): Promise<void> {
  const every = matches / OWN_MATCHES;
  const statements = [
    `INSERT INTO "User" (id, name) SELECT 'user-' || n, 'Player ' || n FROM generate_series(0, 5000) n`,
    `INSERT INTO "Regular" (id, "ownerId", "nameKey", name, "claimKey") SELECT 'regular-' || n, '${PLAYER}', n, 'Regular ' || n, md5(n::text) FROM generate_series(0, 12) n`,
    `CREATE TABLE plan AS SELECT n, md5(n::text) AS id, n % ${every} = 0 AS own, n % ${every * 2} = 0 AS hosted, now() - n * interval '10 minutes' AS at FROM generate_series(1, ${matches}) n`,
    `INSERT INTO "Match" (id, "sourceId", game, way, kind, "ownerId", pool, "finishedAt", "timeZone", night, options, "decidedBy", "stoppedEarly")
     SELECT id, id, 'bloody-inn', CASE WHEN hosted THEN 'companion' ELSE 'online' END, 'people', CASE WHEN hosted THEN '${PLAYER}' END,
       CASE WHEN hosted THEN '${PLAYER}' ELSE 'site' END, at, 'UTC', at::date::text, '{"ruleSet":"published"}', 'score', false FROM plan ORDER BY plan.at`,
    `INSERT INTO "Placing" ("matchId", seat, game, kind, pool, "finishedAt", name, "userId", "regularId", place, score, won, first, facts, details, mu, sigma)
     SELECT id, seat, 'bloody-inn', 'people', CASE WHEN hosted THEN '${PLAYER}' ELSE 'site' END, at, 'Player ' || who,
       CASE WHEN who = 0 OR NOT hosted THEN 'user-' || who END, CASE WHEN hosted THEN 'regular-' || who END, place, 90 - place * 10, place = 1, seat = 0,
       '{"tracked":1,"burial":52,"annex":9,"rent":4,"roomService":2,"bonus":8,"fine":10,"wages":21,"cap":3}',
       '{"wealth":[15,14,22,20,35,33,51,49,66,70],"breakdown":{"cash":30,"checks":4,"corpses":0,"corpseCost":0,"lost":0,"buried":3,"bonuses":[]}}', 20 + random() * 10, 3
     FROM plan, generate_series(0, 3) seat, LATERAL (SELECT 1 + (abs(hashtext(id)) % 4 + seat) % 4 AS place,
       CASE WHEN own AND seat = 0 THEN 0 ELSE 1 + (abs(hashtext(id)) % 9973 + seat) % CASE WHEN hosted THEN 12 WHEN own THEN 150 ELSE 5000 END END AS who) seating ORDER BY plan.at`,
    "VACUUM ANALYZE",
  ];
  for (const statement of statements) await prisma.$executeRawUnsafe(statement);
}

type Api = ReturnType<typeof appRouter.createCaller>;
const game = "bloody-inn";
const QUERIES: Record<string, (api: Api) => Promise<unknown>> = {
  firstPage: (api) => api.history.list({}),
  filtered: (api) => api.history.list({ game, way: "online", player: "player 7" }),
  nothingFound: (api) => api.history.list({ player: "nobody" }),
  statistics: (api) => api.history.statistics({ game }),
  leaderboards: (api) => api.history.leaderboards({ game }),
};

/** The median time of each query through its procedure, at both sizes in turn. */
export function run({ short }: Settings): Promise<Figures> {
  return withPostgres(async (postgres) => {
    const sites = [];
    for (const matches of short ? [2000, 4000] : [10_000, 100_000]) {
      say(`Storing ${matches} matches`);
      const database = await openDatabase({
        databaseUrl: await postgres.create(`history_${matches}`),
        dataDir: "",
      });
      await fill(database.prisma, matches);
      const services = await createServices(database);
      sites.push({
        database,
        services,
        api: appRouter.createCaller({ services, userId: PLAYER, address: "", phoneAddresses: () => [] }),
      });
    }
    const queries: Record<string, { smallMs: number; largeMs: number; ratio: number }> = {};
    for (const [name, query] of Object.entries(QUERIES)) {
      const times = sites.map((): number[] => []);
      for (const _ of range(25)) {
        for (const [index, { api }] of sites.entries()) {
          const began = performance.now();
          await query(api);
          times[index]?.push(performance.now() - began);
        }
      }
      const [small = 0, large = 0] = times.map((each) => percentile(each, 0.5));
      queries[name] = { smallMs: round(small), largeMs: round(large), ratio: round(large / small, 2) };
    }
    const plays = await Promise.all(
      sites.map(async ({ api }) => (await api.history.statistics({ game })).plays),
    );
    for (const { services, database } of sites) await services.close().then(database.close);
    const all = Object.values(queries);
    const many = short ? MANY_PLAYS / 10 : MANY_PLAYS;
    const manyPlays = {
      embedded: await timeManyPlays(many),
      postgres: await timeManyPlays(many, await postgres.create("plays")),
    };
    const manyPlaysMs = Math.max(
      ...Object.values(manyPlays)
        .flatMap(Object.values)
        .map(({ medianMs }) => medianMs),
    );
    const missed = [
      plays.some((count) => count !== OWN_MATCHES) && "The player's matches were not all counted.",
      manyPlaysMs > TARGET_MS && `The target is ${TARGET_MS} ms.`,
    ];
    return {
      manyPlaysMs,
      manyPlays: { plays: many, ...manyPlays },
      worstMs: Math.max(...all.map(({ largeMs }) => largeMs)),
      worstRatio: Math.max(...all.map(({ ratio }) => ratio)),
      queries,
      failed: missed.filter(Boolean).join(" ") || undefined,
    };
  });
}
