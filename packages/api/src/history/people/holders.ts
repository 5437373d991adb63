import { Prisma, type Regular } from "@nightkeeper/db";
import { nameKey } from "@nightkeeper/engine/core";
import { z } from "zod";
import { newKey } from "../../plumbing/secrets";
import type { Db } from "../../plumbing/sql";
import { Directory } from "../directory";
import type { Holder } from "../record";

export const peopleOf = async (db: Db, ownerId: string): Promise<Directory<Regular>> =>
  new Directory(await db.regular.findMany({ where: { ownerId } }));

const formerNames = z.array(z.object({ name: z.string(), until: z.number() })).catch([]);

/** The oldest first. */
export const formerNamesOf = (regular: Pick<Regular, "formerNames">): z.infer<typeof formerNames> =>
  formerNames.parse(regular.formerNames);

/** Whoever bore the name at that instant and has been renamed since. */
export function formerBearer(people: Regular[], name: string, at: number): Regular | undefined {
  const key = nameKey(name);
  const bearers = people.flatMap((regular) =>
    regular.formerNames
      ? formerNamesOf(regular).flatMap(({ name: former, until }) =>
          until > at && nameKey(former) === key ? { regular, until } : [],
        )
      : [],
  );
  return bearers.sort((a, b) => a.until - b.until)[0]?.regular;
}

export interface People {
  directory: Directory<Regular>;
  /** The entry that a name meant when it was typed, which may have been merged into another. */
  find(name: string): Regular | undefined;
}

/**
 * Enough of a host's people to look these names up. A table keeps the names that it began with, and a rename
 * frees a name for someone else, so they are read as of `typedAt`.
 */
export async function peopleNamed(
  db: Db,
  ownerId: string,
  names: string[],
  typedAt = Date.now(),
): Promise<People> {
  const keys = [...new Set(names.map(nameKey))];
  const found = await db.regular.findMany({
    where: { ownerId, OR: [{ nameKey: { in: keys } }, { formerNames: { not: Prisma.DbNull } }] },
  });
  const isEnough =
    found.every(({ mergedInto }) => !mergedInto) &&
    keys.every((key) => found.some((each) => each.nameKey === key));
  const directory = isEnough ? new Directory(found) : await peopleOf(db, ownerId);
  const all = directory.all;
  return { directory, find: (name) => formerBearer(all, name, typedAt) ?? directory.named(name) };
}

function createRegular(db: Db, ownerId: string, name: string): Promise<Regular> {
  const identity = { ownerId, nameKey: nameKey(name) };
  return db.regular.upsert({
    where: { ownerId_nameKey: identity },
    create: { ...identity, id: newKey(), name, claimKey: newKey() },
    update: {},
  });
}

/** The person whom a name leads to. A new name makes one. */
export async function regularOf(db: Db, ownerId: string, name: string, typedAt?: number): Promise<Regular> {
  const { directory, find } = await peopleNamed(db, ownerId, [name], typedAt);
  return directory.rootOf(find(name) ?? (await createRegular(db, ownerId, name)));
}

type Person = Pick<Regular, "id" | "name" | "userId">;

/** Nobody holds two seats of a match, so a second name for someone who is seated stays a mere name. */
export function holderOf(typed: Person, root: Person, seated: Holder[]): Holder {
  if (seated.some(({ regularId }) => regularId === root.id)) return { userId: null, regularId: null };
  return {
    name: root.name,
    regularId: root.id,
    typedId: typed.id === root.id ? null : typed.id,
    userId: seated.some(({ userId }) => userId === root.userId) ? null : root.userId,
  };
}

/** A spelling stays once a match has it. Until another one does, that match can still mend it. */
async function respell(db: Db, regular: Regular, name: string, matchId: string): Promise<void> {
  if (regular.name === name || regular.nameKey !== nameKey(name) || regular.formerNames) return;
  if (
    await db.placing.findFirst({ where: { regularId: regular.id, NOT: { matchId } }, select: { seat: true } })
  )
    return;
  await db.regular.update({ where: { id: regular.id }, data: { name } });
  regular.name = name;
}

/** A typed name reaches someone's history only through the link that they made themselves. */
export async function holdersByName(
  db: Db,
  ownerId: string,
  names: (string | null)[],
  matchId: string,
  typedAt?: number,
): Promise<Holder[]> {
  const { directory, find } = await peopleNamed(
    db,
    ownerId,
    names.filter((name) => name !== null),
    typedAt,
  );
  const merged = await db.placing.findMany({
    where: { matchId, typedId: { not: null } },
    select: { regularId: true, typedId: true },
  });
  const holders: Holder[] = [];
  for (const name of names) {
    if (name === null) {
      holders.push({ userId: null, regularId: null });
      continue;
    }
    const typed = find(name) ?? directory.add(await createRegular(db, ownerId, name));
    if (!typed.mergedInto) await respell(db, typed, name, matchId);
    const holder = holderOf(typed, directory.rootOf(typed), holders);
    // A correction shows the name that a seat was merged into, and must not lose its way back.
    holders.push({
      ...holder,
      typedId:
        holder.typedId ?? merged.find(({ regularId }) => regularId === holder.regularId)?.typedId ?? null,
    });
  }
  return holders;
}
