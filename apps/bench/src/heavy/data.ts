import type { MatchRecord } from "@nightkeeper/api";
import type { PrismaClient } from "@nightkeeper/db";
import { range } from "@nightkeeper/engine/core";

const HOUR_MS = 3_600_000;
const MOVES_A_TABLE = 200;

const FACTS = {
  tracked: 1,
  burial: 52,
  annex: 9,
  rent: 4,
  roomService: 2,
  bonus: 8,
  fine: 10,
  wages: 21,
  cap: 3,
};
const DETAILS = {
  wealth: [15, 14, 22, 20, 35, 33, 51, 49, 66, 70],
  breakdown: { cash: 30, checks: 4, corpses: 0, corpseCost: 0, lost: 0, buried: 3, bonuses: [] },
};

/** The body of a request that imports four-player matches with every detail, about 1.6 KB each. */
export function importRequest(count: number): Buffer<ArrayBuffer> {
  const matches = range(count).map(
    (number): MatchRecord => ({
      sourceId: String(number).padStart(22, "m"),
      game: "bloody-inn",
      way: "companion",
      kind: "people",
      startedAt: Date.UTC(2020) + number * HOUR_MS,
      finishedAt: Date.UTC(2020) + (number + 1) * HOUR_MS,
      timeZone: "Asia/Seoul",
      options: { ruleSet: "published", length: "short" },
      decidedBy: "score",
      stoppedEarly: false,
      players: ["Ari", "지영", "민수", "Dan"].map((name, seat) => ({
        ...{ name, bot: null, you: seat === 0, first: seat === 0 },
        ...{ place: seat + 1, score: 80 - seat, won: seat === 0, facts: FACTS, details: DETAILS },
      })),
    }),
  );
  const contents = JSON.stringify({ format: "nightkeeper-history", version: 1, matches });
  return Buffer.from(JSON.stringify({ contents }));
}

/** Gives a host rated matches among 12 names, an hour apart. One in four has its table, with a log. */
export async function fillHost(prisma: PrismaClient, host: string, count: number): Promise<void> {
  const plan = `(SELECT n, md5(n::text) AS id, now() - n * interval '1 hour' AS at FROM generate_series(1, ${count}) n) plan`;
  const statements = [
    `INSERT INTO "Regular" (id, "ownerId", "nameKey", name, "claimKey") SELECT 'regular-' || n, '${host}', 'p' || n, 'P' || n, md5(n::text) FROM generate_series(0, 11) n`,
    `INSERT INTO "Match" (id, "sourceId", game, way, kind, "ownerId", pool, "finishedAt", "timeZone", night, options, "decidedBy", "stoppedEarly")
     SELECT id, id, 'bloody-inn', 'companion', 'people', '${host}', '${host}', at, 'UTC', at::date::text, '{"ruleSet":"published"}', 'score', false FROM ${plan}`,
    `INSERT INTO "Placing" ("matchId", seat, game, kind, pool, "finishedAt", name, "regularId", place, score, won, first, facts, details, mu, sigma)
     SELECT id, seat, 'bloody-inn', 'people', '${host}', at, 'P' || (n + seat) % 12, 'regular-' || (n + seat) % 12, 1 + seat, 80 - seat, seat = 0, seat = 0,
       '${JSON.stringify(FACTS)}', '${JSON.stringify(DETAILS)}', 25, 3 FROM ${plan}, generate_series(0, 3) seat`,
    `INSERT INTO "GameTable" (id, module, "ownerId", "facilitatorId", options, seed, "startingSeats", seq, "rulesVersion", "timeZone", "createdAt", "updatedAt", "finishedAt")
     SELECT id, 'bloody-inn/ledger', '${host}', '${host}', '{}', id, 4, ${MOVES_A_TABLE}, 1, 'UTC', at, at, at FROM ${plan} WHERE n % 4 = 0`,
    `INSERT INTO "Move" SELECT t.id, n, md5(n::text), n::text, 'facilitator', '{"type":"roomService","seat":1,"rank":2}',
       '[{"type":"entered","to":"all","line":1},{"type":"payment","to":"all","seat":1,"cash":2,"checks":0}]', 1, t."createdAt"
     FROM "GameTable" t, generate_series(1, ${MOVES_A_TABLE}) n`,
    "VACUUM ANALYZE",
  ];
  for (const statement of statements) await prisma.$executeRawUnsafe(statement);
}
