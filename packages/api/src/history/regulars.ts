import type { PrismaClient } from "@nightkeeper/db";
import { checkName, nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import { notFound } from "../plumbing/not-found";
import { newKey } from "../plumbing/secrets";
import type { Db } from "../plumbing/sql";
import type { NameLinks, NamesAtTable } from "../tables/store/name-links";
import { regularOf, writeHistory } from "./writing";

export interface RegularView {
  id: string;
  name: string;
  matches: number;
  /** Whose table the name is used at; null for a host with no account. */
  host: string | null;
  linked: "you" | "someone" | null;
}

const SHOWN = { owner: { select: { name: true } }, _count: { select: { placings: true } } } as const;

async function link(db: Db, id: string, userId: string | null): Promise<void> {
  await db.regular.update({ where: { id }, data: { userId, claimKey: newKey() } });
  await db.placing.updateMany({ where: { regularId: id }, data: { userId } });
}

async function checkRoomFor(db: Db, ownerId: string, name: string): Promise<Refusal | null> {
  const others = await db.regular.count({ where: { ownerId, NOT: { nameKey: nameKey(name) } } });
  const isFull = others >= LIMITS.namesAPerson;
  return checkName(name, []) ?? (isFull ? refuse("tooManyNames", { max: LIMITS.namesAPerson }) : null);
}

async function holdersOf(db: Db, ownerId: string, names: string[]): Promise<(string | null)[]> {
  const keys = names.map(nameKey);
  const regulars = await db.regular.findMany({ where: { ownerId, nameKey: { in: keys } } });
  return keys.map((key) => regulars.find((regular) => regular.nameKey === key)?.userId ?? null);
}

/** The names that a host types, and the step by which a player makes one theirs. */
export class Regulars implements NameLinks {
  constructor(private readonly prisma: PrismaClient) {}

  async of(userId: string): Promise<{ hosted: RegularView[]; mine: RegularView[] }> {
    const [hosted = [], mine = []] = await Promise.all(
      [{ ownerId: userId, placings: { some: {} } }, { userId }].map((where) => this.#find(where, userId)),
    );
    return { hosted, mine };
  }

  /** The key for a name's link. `table` is given in mid-game, where the device may be a borrowed facilitator. */
  async invite(
    ownerId: string,
    name: string,
    table: string | undefined,
  ): Promise<{ key: string } | { linked: true } | Refusal> {
    // To anyone but its facilitator, another's table is as one that does not exist.
    const borrowed =
      table &&
      (await this.prisma.gameTable.count({
        where: { id: table, facilitatorId: ownerId, ownerId: { not: ownerId } },
      }));
    const refusal = borrowed ? refuse("ownerOnly") : await checkRoomFor(this.prisma, ownerId, name);
    if (refusal) return refusal;
    const { userId, claimKey } = await regularOf(this.prisma, ownerId, name);
    return userId ? { linked: true } : { key: claimKey };
  }

  async peek(claimKey: string): Promise<RegularView | Refusal> {
    return (await this.#find({ claimKey, userId: null }, null))[0] ?? refuse("claimSpent");
  }

  claim(userId: string, claimKey: string): Promise<Refusal | null> {
    return writeHistory(this.prisma, async (db) => {
      const regular = await db.regular.findFirst({ where: { claimKey, userId: null } });
      if (regular) await link(db, regular.id, userId);
      return regular ? null : refuse("claimSpent");
    });
  }

  /** The player can, and so can the host, in case the wrong person scanned it. */
  unlink(userId: string, id: string): Promise<void> {
    return writeHistory(this.prisma, async (db) => {
      if ((await db.regular.count({ where: { id, OR: [{ userId }, { ownerId: userId }] } })) === 0)
        throw notFound();
      await link(db, id, null);
    });
  }

  holdersOf(ownerId: string, names: string[]): Promise<(string | null)[]> {
    return holdersOf(this.prisma, ownerId, names);
  }

  take(
    userId: string,
    { ownerId, names }: NamesAtTable,
    name: string,
    newOnly: boolean,
  ): Promise<Refusal | null> {
    return writeHistory(this.prisma, async (db) => {
      const holders = await holdersOf(db, ownerId, names);
      const holder = holders[names.indexOf(name)];
      if (holder) return holder === userId ? null : refuse("nameLinked");
      if (holders.includes(userId)) return refuse("oneNameEach");
      const refusal = await checkRoomFor(db, ownerId, name);
      if (refusal) return refusal;
      const { id } = await regularOf(db, ownerId, name);
      if (newOnly && (await db.placing.findFirst({ where: { regularId: id }, select: { seat: true } })))
        return refuse("nameHasPast");
      await link(db, id, userId);
      return null;
    });
  }

  free(ownerId: string, name: string): Promise<void> {
    return writeHistory(this.prisma, async (db) => link(db, (await regularOf(db, ownerId, name)).id, null));
  }

  async #find(where: object, viewer: string | null): Promise<RegularView[]> {
    const rows = await this.prisma.regular.findMany({
      where,
      include: SHOWN,
      orderBy: { name: "asc" },
      take: 500,
    });
    return rows.map(
      ({ id, name, owner, userId, _count }) =>
        ({
          id,
          name,
          matches: _count.placings,
          host: owner?.name ?? null,
          linked: userId && (userId === viewer ? "you" : "someone"),
        }) as RegularView,
    );
  }
}
