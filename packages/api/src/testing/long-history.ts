import { range } from "@nightkeeper/engine/core";
import { expect } from "vitest";
import { putOwnedMatch, writeHistory } from "../history/writing";
import { newKey } from "../plumbing/secrets";

const NAMES = ["Ari", "Bo", "지영", "Dan", "Eun"];

/** Three at a time end at one instant, so that batches part in the middle of one. */
const recordNumber = (number: number) => ({
  sourceId: String(number).padStart(22, "m"),
  game: "bloody-inn",
  way: "companion",
  kind: "people",
  startedAt: null,
  finishedAt: Date.UTC(2020) + Math.floor(number / 3) * 3_600_000,
  timeZone: "Asia/Seoul",
  options: {},
  decidedBy: "score",
  stoppedEarly: false,
  players: [0, 1 + ((number * 7) % 4)].map((offset, seat) => ({
    name: NAMES[(number + offset) % NAMES.length],
    ...{ bot: null, you: seat === 0, first: false, facts: {}, details: null },
    ...{ place: seat + 1, score: 9 - seat, won: seat === 0 },
  })),
});

export const historyFile = (count: number, from = 0) => ({
  contents: JSON.stringify({
    format: "nightkeeper-history",
    version: 1,
    matches: range(count, from).map(recordNumber),
  }),
});

/** Gives a host rated matches among five names. Only the first few have ratings until one is back-dated under them. */
export async function hostMany({ prisma }, { id: ownerId, api }, count: number) {
  await writeHistory(prisma, async (db) => {
    for (const number of range(NAMES.length, 30_000))
      await putOwnedMatch(db, { id: newKey(), ownerId, pool: ownerId }, recordNumber(number));
  });
  await api.history.import(historyFile(count - NAMES.length));
  await prisma.$executeRaw`UPDATE "Match" SET kind = 'people', pool = ${ownerId} WHERE "ownerId" = ${ownerId}`;
  await prisma.$executeRaw`
    UPDATE "Placing" p SET kind = 'people', pool = ${ownerId}, "regularId" = r.id, "userId" = r."userId"
    FROM "Match" m, "Regular" r WHERE m.id = p."matchId" AND m."ownerId" = ${ownerId} AND r."ownerId" = ${ownerId} AND r.name = p.name`;
}

/** Has the database fail once a task of this kind has stored a batch, as a crash or a full disk would. Resolves to a way to mend it. */
export async function failHalfway({ prisma }, kind: string) {
  await prisma.$executeRawUnsafe(`
    CREATE OR REPLACE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql`);
  await prisma.$executeRawUnsafe(`
    CREATE TRIGGER fail BEFORE UPDATE OR DELETE ON "Task" FOR EACH ROW WHEN (OLD.kind = '${kind}' AND OLD.done > 0) EXECUTE FUNCTION fail()`);
  return async () => {
    expect(await prisma.task.count({ where: { kind, done: { gt: 0 } } })).toBe(1);
    await prisma.$executeRawUnsafe(`DROP TRIGGER fail ON "Task"`);
  };
}
