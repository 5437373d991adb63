import type { Regular } from "@nightkeeper/db";
import { nameKey } from "@nightkeeper/engine/core";
import { newKey } from "../../plumbing/secrets";
import type { Db } from "../../plumbing/sql";
import { Directory } from "../directory";
import type { Holder } from "../record";

export const peopleOf = async (db: Db, ownerId: string): Promise<Directory<Regular>> =>
  new Directory(await db.regular.findMany({ where: { ownerId } }));

/** Enough of a host's people to look these names up. Most often each is simply there. */
export async function peopleNamed(db: Db, ownerId: string, names: string[]): Promise<Directory<Regular>> {
  const keys = [...new Set(names.map(nameKey))];
  const found = await db.regular.findMany({ where: { ownerId, nameKey: { in: keys }, mergedInto: null } });
  return found.length === keys.length ? new Directory(found) : peopleOf(db, ownerId);
}

export function createRegular(db: Db, ownerId: string, name: string): Promise<Regular> {
  const identity = { ownerId, nameKey: nameKey(name) };
  return db.regular.upsert({
    where: { ownerId_nameKey: identity },
    create: { ...identity, id: newKey(), name, claimKey: newKey() },
    update: {},
  });
}

/** The person whom a name leads to. A new name makes one. */
export async function regularOf(db: Db, ownerId: string, name: string): Promise<Regular> {
  const people = await peopleNamed(db, ownerId, [name]);
  return people.rootOf(people.named(name) ?? (await createRegular(db, ownerId, name)));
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
  if (regular.name === name || regular.nameKey !== nameKey(name) || regular.formerName) return;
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
): Promise<Holder[]> {
  const people = await peopleNamed(
    db,
    ownerId,
    names.filter((name) => name !== null),
  );
  const holders: Holder[] = [];
  for (const name of names) {
    if (name === null) {
      holders.push({ userId: null, regularId: null });
      continue;
    }
    const typed = people.named(name) ?? people.add(await createRegular(db, ownerId, name));
    if (!typed.mergedInto) await respell(db, typed, name, matchId);
    holders.push(holderOf(typed, people.rootOf(typed), holders));
  }
  return holders;
}
