import type { Prisma, PrismaClient } from "@nightkeeper/db";
import { checkName, type Refusal, refuse } from "@nightkeeper/engine/core";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { LIMITS } from "../../plumbing/limits";
import { notFound } from "../../plumbing/not-found";
import { type Db, Statement, sql } from "../../plumbing/sql";
import type { NameLinks, NamesAtTable } from "../../tables/store/name-links";
import type { Tasks } from "../tasks";
import { writeHistory } from "../writing";
import { formerNamesOf, peopleNamed, regularOf } from "./holders";
import { hasMet, link } from "./links";

export interface RegularView {
  id: string;
  name: string;
  matches: number;
  /** Whose table the name is used at; null for a host with no account. */
  host: string | null;
  linked: "you" | "someone" | null;
  /** These three are for the host alone. */
  formerName?: string | null;
  merged?: { id: string; name: string }[];
  lastPlayedAt?: number;
}

// Prisma's count would go through every seat of the site.
const seatCounts = new Statement(
  (ids: string[]) => sql`
    SELECT id, matches, latest FROM unnest(${ids}::text[]) id,
      LATERAL (SELECT count(*)::int AS matches, max("finishedAt") AS latest FROM "Placing" WHERE "regularId" = id) seats`,
  { id: "text", matches: "int4", latest: "timestamptz?" },
);

async function checkRoomFor(db: Db, ownerId: string, name: string): Promise<Refusal | null> {
  if ((await peopleNamed(db, ownerId, [name])).find(name)) return null;
  const isFull = (await db.regular.count({ where: { ownerId } })) >= LIMITS.namesAPerson;
  return (
    checkName(name, [], PLAY_LIMITS.name) ??
    (isFull ? refuse("tooManyNames", { max: LIMITS.namesAPerson }) : null)
  );
}

async function holdersOf(db: Db, { ownerId, names, createdAt }: NamesAtTable): Promise<(string | null)[]> {
  const { directory, find } = await peopleNamed(db, ownerId, names, createdAt.getTime());
  return names.map((name) => {
    const typed = find(name);
    return typed ? directory.rootOf(typed).userId : null;
  });
}

/** The names that a host types, and the step by which a player makes one theirs. */
export class Regulars implements NameLinks {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tasks: Tasks,
  ) {}

  async of(userId: string): Promise<{ hosted: RegularView[]; mine: RegularView[] }> {
    const [hosted = [], mine = []] = await Promise.all(
      [{ ownerId: userId }, { userId }].map((where) => this.#find(where, userId)),
    );
    return { hosted: hosted.filter(({ matches }) => matches > 0), mine };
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
    return this.#change(userId, async (db) => {
      const regular = await db.regular.findFirst({ where: { claimKey, userId: null, mergedInto: null } });
      if (!regular) return refuse("claimSpent");
      if (await hasMet(db, regular, { userId })) return refuse("sameMatch");
      await link(db, regular.id, userId, userId);
      return null;
    });
  }

  /** The player can, and so can the host, in case the wrong person scanned it. */
  unlink(userId: string, id: string): Promise<void> {
    return this.#change(userId, async (db) => {
      if ((await db.regular.count({ where: { id, OR: [{ userId }, { ownerId: userId }] } })) === 0)
        throw notFound();
      await link(db, id, null, userId);
    });
  }

  holdersOf(table: NamesAtTable): Promise<(string | null)[]> {
    return holdersOf(this.prisma, table);
  }

  take(userId: string, table: NamesAtTable, name: string, newOnly: boolean): Promise<Refusal | null> {
    const { ownerId, names, createdAt } = table;
    return this.#change(userId, async (db) => {
      const holders = await holdersOf(db, table);
      const holder = holders[names.indexOf(name)];
      if (holder) return holder === userId ? null : refuse("nameLinked");
      if (holders.includes(userId)) return refuse("oneNameEach");
      const refusal = await checkRoomFor(db, ownerId, name);
      if (refusal) return refusal;
      const { id } = await regularOf(db, ownerId, name, createdAt.getTime());
      if (newOnly && (await db.placing.findFirst({ where: { regularId: id }, select: { seat: true } })))
        return refuse("nameHasPast");
      if (await hasMet(db, { id }, { userId })) return refuse("sameMatch");
      await link(db, id, userId, userId);
      return null;
    });
  }

  free(ownerId: string, name: string, typedAt?: Date): Promise<void> {
    return this.#change(ownerId, async (db) =>
      link(db, (await regularOf(db, ownerId, name, typedAt?.getTime())).id, null, ownerId),
    );
  }

  async #change<Outcome>(userId: string, change: (db: Db) => Promise<Outcome>): Promise<Outcome> {
    const outcome = await writeHistory(this.prisma, change);
    await this.tasks.finishChangesOf(userId);
    return outcome;
  }

  async #find(where: Prisma.RegularWhereInput, viewer: string | null): Promise<RegularView[]> {
    const rows = await this.prisma.regular.findMany({
      where,
      include: { owner: { select: { name: true } } },
      orderBy: { name: "asc" },
      take: LIMITS.namesAPerson,
    });
    const roots = rows.filter(({ mergedInto }) => !mergedInto);
    const seats = await seatCounts.rows(
      this.prisma,
      roots.map(({ id }) => id),
    );
    const counts = new Map(seats.map((count) => [count.id, count]));
    const parts = rows.filter(({ mergedInto }) => mergedInto);
    return roots.map(({ id, name, owner, ownerId, userId, formerNames }) => ({
      id,
      name,
      matches: counts.get(id)?.matches ?? 0,
      host: owner?.name ?? null,
      linked: userId === null ? null : userId === viewer ? "you" : "someone",
      ...(viewer !== null &&
        ownerId === viewer && {
          formerName: formerNamesOf({ formerNames }).at(-1)?.name ?? null,
          merged: parts.flatMap((part) => (part.mergedInto === id ? { id: part.id, name: part.name } : [])),
          lastPlayedAt: counts.get(id)?.latest?.getTime() ?? 0,
        }),
    }));
  }
}
