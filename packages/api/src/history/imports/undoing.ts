import { z } from "zod";
import type { Db } from "../../plumbing/sql";
import { aliasesOf } from "../directory";
import { gamesOf } from "../games/about";
import { passOverDeleted } from "../matches-of-user";
import { holdersByName, peopleOf } from "../people/holders";
import { link } from "../people/links";
import type { MatchRecord } from "../record";
import type { Step } from "../tasks";
import { putMatch } from "../writing";
import { source } from "./known-plays";
import type { Additions } from "./matching";

/** What `ReplacedMatch.before` holds. */
export interface Before {
  /** When it was replaced, which is when its names were current. */
  at: number;
  record: MatchRecord;
  source: z.infer<typeof source>;
}

export type Touched = Pick<Additions, "aliases" | "linked">;

const BATCH = 100;
const RESTORED = 5;
const NAMES = 5;

/** The owner's own seat is found by its mark where its name is not theirs. */
async function restore(
  db: Db,
  ownerId: string,
  id: string,
  { at, record, source }: Before,
  importId: string | null,
): Promise<void> {
  const named = await holdersByName(
    db,
    ownerId,
    record.players.map(({ name, bot }) => (bot ? null : name)),
    id,
    at,
  );
  const isSeated = named.some(({ userId }) => userId === ownerId);
  const holders = named.map((holder, seat) =>
    !isSeated && record.players[seat]?.you ? { userId: ownerId } : holder,
  );
  const games = await gamesOf(db, ownerId);
  const game = games.byId(record.game);
  if (!game) return;
  await putMatch(db, id, {
    record: { ...record, game: games.rootOf(game).id },
    filed: { id, ownerId, pool: null, holders, importId, source },
  });
}

/** Resolves to how many it has dealt with. */
async function restoreSome(db: Db, ownerId: string, importId: string): Promise<number> {
  const replaced = await db.replacedMatch.findMany({ where: { importId }, take: RESTORED });
  for (const { matchId: id, before, hash } of replaced) {
    const match = await db.match.findFirst({ where: { id, ownerId, corrected: false } });
    // The import wrote it as a `Before`.
    if (match && source.safeParse(match.source).data?.hash === hash)
      await restore(db, ownerId, id, before as unknown as Before, match.importId);
  }
  await db.replacedMatch.deleteMany({
    where: { importId, matchId: { in: replaced.map(({ matchId }) => matchId) } },
  });
  return replaced.length;
}

/** Names and games that have come into use since stay, and no longer count as the import's. Resolves to whether there may be more. */
async function dropSomeAdditions(db: Db, ownerId: string, importId: string): Promise<boolean> {
  const where = { ownerId, importId };
  const names = await db.regular.findMany({ where, take: NAMES });
  const people = names.length > 0 ? (await peopleOf(db, ownerId)).all : [];
  for (const { id, userId } of names) {
    const isUsed =
      (userId !== null && userId !== ownerId) ||
      people.some(({ mergedInto }) => mergedInto === id) ||
      (await db.placing.findFirst({ where: { regularId: id }, select: { seat: true } }));
    await (isUsed
      ? db.regular.update({ where: { id }, data: { importId: null } })
      : db.regular.delete({ where: { id } }));
  }
  if (names.length > 0) return true;
  const played = await db.match.groupBy({ by: ["game"], where: { ownerId } });
  const targets = (await gamesOf(db, ownerId)).all.flatMap(({ mergedInto }) => mergedInto ?? []);
  await db.loggedGame.deleteMany({
    where: { ...where, id: { notIn: [...played.map(({ game }) => game), ...targets] } },
  });
  await db.loggedGame.updateMany({ where, data: { importId: null } });
  return false;
}

export async function changeAlias(
  db: Db,
  { table, id, alias }: Touched["aliases"][number],
  add: boolean,
): Promise<void> {
  const where = { id };
  const entry = await (table === "regular"
    ? db.regular.findUnique({ where })
    : db.loggedGame.findUnique({ where }));
  if (!entry) return;
  const data = { aliases: [...aliasesOf(entry).filter((each) => each !== alias), ...(add ? [alias] : [])] };
  await (table === "regular" ? db.regular.update({ where, data }) : db.loggedGame.update({ where, data }));
}

/** Takes an import out again, whether its owner has asked for that or it was cut short. */
export const undoImport: Step = async (db, { userId, state, done }) => {
  const { importId } = z.object({ importId: z.string() }).parse(state);
  const row = await db.import.findFirst({ where: { id: importId, ownerId: userId } });
  if (!row) return null;
  const matches = await db.match.findMany({
    where: { importId, ownerId: userId },
    select: { id: true },
    take: BATCH,
  });
  const ids = matches.map(({ id }) => id);
  await passOverDeleted.run(db, ids);
  // The same for the owner's matches, which the last step counts.
  await db.match.findFirst({
    where: { ownerId: userId },
    orderBy: { finishedAt: "asc" },
    select: { id: true },
  });
  await db.match.deleteMany({ where: { id: { in: ids } } });
  const count = matches.length || (await restoreSome(db, userId, importId));
  if (count > 0) return { done: done + count };

  // The import wrote it as a `Touched`.
  const { aliases, linked } = row.touched as unknown as Touched;
  for (const alias of aliases.splice(0, BATCH / 4)) await changeAlias(db, alias, false);
  await db.import.update({ where: { id: importId }, data: { touched: { aliases, linked } } });
  if (aliases.length > 0 || (await dropSomeAdditions(db, userId, importId))) return { done };
  for (const { id } of await db.regular.findMany({ where: { id: { in: linked }, userId } }))
    await link(db, id, null, userId);
  await db.import.delete({ where: { id: importId } });
  return null;
};
