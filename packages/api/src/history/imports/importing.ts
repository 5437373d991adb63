import { Prisma, type PrismaClient, type Regular } from "@nightkeeper/db";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { TRPCError } from "@trpc/server";
import { addNarration, type Narration, newNarration } from "../../narration/moving";
import { asBatch } from "../../plumbing/batches";
import { notFound } from "../../plumbing/not-found";
import { newKey } from "../../plumbing/secrets";
import { type Db, Statement, sql } from "../../plumbing/sql";
import { asJson } from "../../tables/store/rows";
import { dropDoubles } from "../doubles";
import { gamesOf } from "../games/about";
import { listMatchesOf } from "../matches-of-user";
import { followRegular } from "../people/follow";
import { peopleOf } from "../people/holders";
import { hasMet, link } from "../people/links";
import { recordOf, WITH_PLACINGS } from "../record";
import type { Held, Tasks } from "../tasks";
import { putMatch, writeHistory } from "../writing";
import type { Asked, Batch, Opening, Part, Update, Upload } from "./import-plan";
import { source } from "./known-plays";
import { planAside } from "./plan-aside";
import type { Counts, Preview } from "./preview";
import type { App } from "./read-file";
import { changeAlias } from "./undoing";

export interface PastImport {
  id: string;
  at: number;
  apps: App[];
  added: number;
  updated: number;
}

// Prisma would turn every row into an object and back, on the server's own thread.
const storeBatch = new Statement(
  (batch: { id: string; holder: string; count: number; matches: string; placings: string }) => sql`
    WITH held AS (
      UPDATE "Task" SET done = done + ${batch.count} WHERE id = ${batch.id} AND holder = ${batch.holder} RETURNING id
    ), matches AS (
      INSERT INTO "Match" SELECT m.* FROM held, json_populate_recordset(NULL::"Match", ${batch.matches}::text::json) m
    ), placings AS (
      INSERT INTO "Placing" SELECT p.* FROM held, json_populate_recordset(NULL::"Placing", ${batch.placings}::text::json) p
    ) SELECT id FROM held`,
  { id: "text" },
);

const ADDED_AT_ONCE = 50;
const LISTED = 30;

const NO_NARRATION: Narration = { scripts: [], recordings: [] };
const countsOf = ({ scripts, recordings }: Narration): Pick<Counts, keyof Narration> => ({
  ...(scripts.length > 0 && { scripts: scripts.length }),
  ...(recordings.length > 0 && { recordings: recordings.length }),
});

const cutShort = (): Error => new Error("The import was cut short");

function* inPieces<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += ADDED_AT_ONCE) yield items.slice(at, at + ADDED_AT_ONCE);
}

/** A body that could not be parsed is the caller's mistake, and not the file's. */
function thrownFor(refusal: Refusal): unknown {
  return refusal.refused === "malformed" ? new TRPCError({ code: "BAD_REQUEST" }) : refusal;
}

/** Imported matches are never rated. They reach the importer's history, and that of whoever links one of their names. */
export class Imports {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tasks: Tasks,
  ) {}

  async preview(userId: string, upload: Upload): Promise<Preview | Refusal> {
    await this.tasks.finish(userId);
    let narration: Narration | Refusal = NO_NARRATION;
    for await (const part of planAside(await this.#ask(userId, upload, null))) {
      if ("narration" in part) narration = await newNarration(this.prisma, userId, part.narration);
      if (isRefusal(narration)) return narration;
      if ("preview" in part) return { ...part.preview, ...countsOf(narration) };
      if (isRefusal(part) && part.refused !== "malformed") return part;
    }
    throw new TRPCError({ code: "BAD_REQUEST" });
  }

  /** All that can be read of the files, or nothing. */
  async import(userId: string, upload: Upload): Promise<Counts | Refusal> {
    await this.tasks.finishChangesOf(userId);
    // Fresh ids each time: that of a deleted import may be known, and have been given to a table since.
    const importId = newKey();
    const stored = this.tasks.hold(userId, "import", { importId }, async (held) => {
      const asked = await this.#ask(userId, upload, importId);
      const before = asked.people.map((regular) => ({ ...regular }));
      let counts: Counts = { added: 0, known: 0 };
      let narration: Narration | Refusal = NO_NARRATION;
      for await (const part of planAside(asked)) {
        if ("narration" in part) narration = await newNarration(this.prisma, userId, part.narration);
        if (isRefusal(narration)) throw narration;
        if (isRefusal(part)) throw thrownFor(part);
        if ("opening" in part) counts = part.opening.counts;
        await this.#store(part, importId, held);
      }
      await this.#catchUpWithNames(userId, before, held);
      if (counts.added === 0 && !counts.updated)
        await this.prisma.import.deleteMany({ where: { id: importId } });
      // Last, as nothing takes them out again.
      await addNarration(this.prisma, userId, narration);
      return { ...counts, ...countsOf(narration) };
    });
    // A refusal is thrown, so that what was stored before it is taken out again.
    const outcome = await stored.catch((thrown: unknown) =>
      isRefusal(thrown) ? thrown : Promise.reject(thrown),
    );
    await this.tasks.finishChangesOf(userId);
    return outcome;
  }

  async list(ownerId: string): Promise<PastImport[]> {
    await this.tasks.finish(ownerId);
    const rows = await this.prisma.import.findMany({
      where: { ownerId },
      orderBy: { at: "desc" },
      take: LISTED,
      omit: { touched: true },
    });
    // Some of what it added may have been deleted since, or have given way to an original.
    const left = await this.prisma.match.groupBy({
      by: ["importId"],
      where: { importId: { in: rows.map(({ id }) => id) } },
      _count: true,
    });
    return rows
      .map(({ id, at, apps, updated }) => ({
        ...{
          id,
          updated,
          at: at.getTime(),
          added: left.find(({ importId }) => importId === id)?._count ?? 0,
        },
        // The import wrote them as `App`s.
        apps: apps as App[],
      }))
      .filter(({ added, updated }) => added + updated > 0);
  }

  /** Takes out the matches that it added, and puts back those that it updated. */
  async undo(ownerId: string, importId: string): Promise<void> {
    const row = await this.prisma.import.findFirst({ where: { id: importId, ownerId } });
    if (!row) throw notFound();
    await this.tasks.run(ownerId, "undoImport", { importId }, row.added + row.updated);
    await this.tasks.finishChangesOf(ownerId);
  }

  async #ask(userId: string, upload: Upload, importId: string | null): Promise<Asked> {
    const known = (await listMatchesOf(this.prisma, userId)).map(
      ({ id, sourceId, bggPlayId, source: stored }) => ({
        ...{ id, sourceId, bggPlayId },
        source: stored === null ? null : JSON.parse(stored),
      }),
    );
    const [people, games] = [await peopleOf(this.prisma, userId), await gamesOf(this.prisma, userId)];
    return { upload, userId, importId, known, people: people.all, games: games.all };
  }

  /** One piece, and only while the task is still this request's. */
  #write(held: Held, work: (db: Db) => Promise<unknown>): Promise<unknown> {
    return asBatch(() =>
      writeHistory(this.prisma, async (db) => {
        if ((await db.task.count({ where: held.where })) === 0 || this.tasks.stopped) throw cutShort();
        return work(db);
      }),
    );
  }

  async #store(part: Part, importId: string, held: Held): Promise<void> {
    if ("opening" in part) await this.#open(part.opening, importId, held);
    if ("batch" in part) await this.#add(part.batch, held);
    if ("updates" in part) await this.#write(held, (db) => update(db, part.updates, importId, held));
  }

  async #open({ counts, apps, additions }: Opening, id: string, held: Held): Promise<void> {
    const { added, updated = 0 } = counts;
    const { people, games, aliases, linked } = additions;
    const ownerId = held.where.id;
    await this.#write(held, async (db) => {
      await db.import.create({
        data: { id, ownerId, at: new Date(), apps, added, updated, touched: { aliases, linked } },
      });
      for (const regular of await db.regular.findMany({ where: { id: { in: linked }, userId: null } })) {
        if (await hasMet(db, regular, { userId: ownerId })) throw refuse("sameMatch");
        await link(db, regular.id, ownerId, ownerId);
      }
    });
    const json = (value: unknown): Prisma.InputJsonValue | typeof Prisma.DbNull =>
      value === null ? Prisma.DbNull : asJson(value);
    for (const some of inPieces(people))
      await this.#write(held, (db) =>
        db.regular.createMany({
          data: some.map((each) => ({ ...each, aliases: json(each.aliases), formerNames: Prisma.DbNull })),
        }),
      );
    for (const some of inPieces(games)) {
      const data = some.map((each) => ({
        ...each,
        aliases: json(each.aliases),
        categories: json(each.categories),
      }));
      await this.#write(held, (db) => db.loggedGame.createMany({ data }));
    }
    for (const alias of aliases) await this.#write(held, (db) => changeAlias(db, alias, true));
    await held.report(0, added + updated);
  }

  async #add({ count, shared, ...rows }: Batch, held: Held): Promise<void> {
    const decoder = new TextDecoder();
    const batch = {
      ...held.where,
      count,
      matches: decoder.decode(rows.matches),
      placings: decoder.decode(rows.placings),
    };
    if ((await asBatch(() => storeBatch.rows(this.prisma, batch))).length === 0 || this.tasks.stopped)
      throw cutShort();
    if (shared.length > 0) await this.#write(held, (db) => dropDoubles(db, shared));
  }

  /** A name may have been linked, unlinked or merged while its matches were still on their way. */
  async #catchUpWithNames(userId: string, before: Regular[], held: Held): Promise<void> {
    const now = await peopleOf(this.prisma, userId);
    const changed = before.filter(({ id, name, userId: linked, mergedInto }) => {
      const regular = now.byId(id);
      return (
        regular && (regular.name !== name || regular.userId !== linked || regular.mergedInto !== mergedInto)
      );
    });
    for (const { id } of changed) await this.#write(held, (db) => followRegular(db, id, userId));
  }
}

async function update(db: Db, updates: Update[], importId: string, { where }: Held): Promise<void> {
  const ownerId = where.id;
  for (const { id, record, holders, source: next } of updates) {
    const old = await db.match.findFirst({
      where: { id, ownerId, corrected: false },
      include: WITH_PLACINGS,
    });
    if (!old) continue;
    const before = asJson({
      at: Date.now(),
      record: recordOf(old, ownerId),
      source: source.parse(old.source),
    });
    await db.replacedMatch.create({ data: { importId, matchId: id, before, hash: next.hash } });
    await putMatch(db, id, {
      record,
      filed: { id, ownerId, pool: null, holders, importId: old.importId, source: next },
    });
  }
  await dropDoubles(
    db,
    updates.map(({ id }) => id),
  );
  await db.task.updateMany({ where, data: { done: { increment: updates.length } } });
}
