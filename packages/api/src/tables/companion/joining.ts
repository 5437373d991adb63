import type { PrismaClient } from "@nightkeeper/db";
import { type Refusal, refuse, type Seat } from "@nightkeeper/engine/core";
import type { CompanionId } from "@nightkeeper/engine/registry";
import { TRPCError } from "@trpc/server";
import type { Bus } from "../../plumbing/bus";
import type { Rates } from "../../plumbing/rates";
import { isTaken } from "../../plumbing/sql";
import { WakeUps } from "../../plumbing/wake-ups";
import { type Asker, newCode, readCode } from "../store/codes";
import type { NameLinks } from "../store/name-links";
import { moduleOf, portraitsOf, stateOf, summarize } from "../store/rows";
import type { PublicTable } from "./companion-tables";
import type { DeviceAccess } from "./inputs";
import type { Heard, Mirrors } from "./mirrors";
import { type SharedTable, type SharedTables, seatOf } from "./shared-table";
import { broadcastTopic } from "./topics";

/** A companion table as one phone or screen may see it. */
export interface JoinedTable<View = unknown> extends PublicTable<View> {
  /** Null for a screen, and for a phone that has taken no name. */
  seat: Seat | null;
  /** By seat, whether someone has taken its name. */
  taken: boolean[];
  followKey: string | null;
}

/** Each part comes at first, and again when it changes. */
export interface JoinedPush<View = unknown> {
  table?: JoinedTable<View>;
  heard?: Heard;
}

export interface Sharing {
  code: string;
  holders: ("you" | "someone" | null)[];
}

function tableFor(table: SharedTable, seat: Seat | null, seen: Seat[]): JoinedTable {
  const { row, phones, names, holders } = table;
  const state = stateOf(row);
  const view =
    seat === null ? moduleOf(row).rules.view(state, "screen") : phones.view(state, seat, seen.includes(seat));
  const portraits = portraitsOf(row, names.length);
  return {
    ...summarize(row),
    names,
    portraits,
    view,
    seat,
    taken: holders.map(Boolean),
    followKey: row.followKey,
  };
}

type Person = Asker & { userId: string };

/** A companion table's code, and what it gives: a view of the table, and a name at it. */
export class Joining {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tables: SharedTables,
    private readonly links: NameLinks,
    private readonly mirrors: Mirrors,
    private readonly bus: Bus,
    private readonly rates: Rates,
  ) {}

  /** Gives the table a code, unless it has one. It takes that of the table that it comes `after`. */
  async share(userId: string, access: DeviceAccess, after?: DeviceAccess): Promise<Sharing> {
    const { row, holders } = await this.tables.byDevice(access);
    if (row.code)
      return {
        code: row.code,
        holders: holders.map((id) => (id === userId ? "you" : id ? "someone" : null)),
      };
    const earlier = after && (await this.tables.byDevice(after).catch(() => null))?.row;
    const { gameTable } = this.prisma;
    await this.prisma
      .$transaction([
        ...(earlier ? [gameTable.updateMany({ where: { id: earlier.id }, data: { code: null } })] : []),
        gameTable.updateMany({
          where: { id: row.id, code: null },
          data: { code: earlier?.code ?? newCode() },
        }),
      ])
      .catch((error: unknown) => {
        // Another table has that code, and the next try draws a new one.
        if (!isTaken(error)) throw error;
      });
    if (earlier) await this.bus.announce(earlier.id);
    return this.share(userId, access);
  }

  async find(code: string, asker: Asker): Promise<{ module: CompanionId; code: string } | Refusal> {
    try {
      return { module: (await this.tables.byCode(code, asker)).row.module, code: readCode(code) };
    } catch (error) {
      if (!(error instanceof TRPCError)) throw error;
      return refuse(error.code === "NOT_FOUND" ? "noSuchCode" : "tooFast");
    }
  }

  /** The only way that a view reaches a phone or a screen. It follows the code to the next table. */
  async *watch(
    person: Person,
    { code, screen }: { code: string; screen: boolean },
    signal: AbortSignal | undefined,
  ): AsyncGenerator<JoinedPush> {
    while (!signal?.aborted) {
      const { row } = await this.tables.byCode(code, person);
      yield* this.#watchTable(row, screen ? null : person.userId, signal);
    }
  }

  async takeName(person: Person, code: string, seat: Seat): Promise<Refusal | null> {
    if (!(await this.rates.allow("nameChanges", person.userId))) return refuse("tooFast");
    const { row, names } = await this.tables.byCode(code, person);
    const name = names[seat];
    if (name === undefined) return refuse("seatGone");
    if ((await this.#boundTo(row, person)).some((seen) => seen !== seat)) return refuse("secretsSeen");
    // Whoever borrows a table can type any of its owner's names into it, and must not reach their matches so.
    const borrowed = row.facilitatorId !== row.ownerId && person.userId !== row.ownerId;
    const refusal = await this.links.take(person.userId, { ...row, names }, name, borrowed);
    if (!refusal) await this.bus.announce(row.id);
    return refusal;
  }

  /** Its holder can, and so can the table's owner, in case the wrong person took it. */
  async freeName(person: Person, code: string, seat: Seat): Promise<Refusal | null> {
    if (!(await this.rates.allow("nameChanges", person.userId))) return refuse("tooFast");
    const { row, names, holders } = await this.tables.byCode(code, person);
    const name = names[seat];
    if (name === undefined || !holders[seat]) return null;
    if (person.userId !== holders[seat] && person.userId !== row.ownerId) return refuse("ownerOnly");
    if (person.userId === row.ownerId)
      await this.prisma.phoneRequest.updateMany({ where: { tableId: row.id, seat }, data: { seerId: null } });
    else if ((await this.#boundTo(row, person)).length > 0) return refuse("secretsSeen");
    await this.links.free(row.ownerId, name, row.createdAt);
    await this.bus.announce(row.id);
    return null;
  }

  /** Until the match is over, whoever has seen one seat's secrets cannot go on to another's. */
  async #boundTo({ id, finishedAt }: SharedTable["row"], { userId }: Person): Promise<Seat[]> {
    return finishedAt ? [] : this.tables.seatsSeenBy(id, userId);
  }

  /** Ends when the table no longer has this code. */
  async *#watchTable(
    { id, code }: SharedTable["row"],
    userId: string | null,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<JoinedPush> {
    let tableChanged = true;
    const sent = { table: "", heard: "" };
    const changes = new WakeUps((wake) => {
      const stops = [
        this.bus.on(broadcastTopic(id), wake),
        this.bus.on(id, () => {
          tableChanged = true;
          wake();
        }),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    }, signal);
    try {
      while (await changes.next()) {
        const push: JoinedPush = {};
        if (tableChanged) {
          tableChanged = false;
          const shared = await this.tables.read(id);
          if (shared?.row.code !== code) return;
          const seat = userId === null ? null : seatOf(shared, userId);
          const seen =
            userId !== null && shared.phones.looks ? await this.tables.seatsSeenBy(id, userId) : [];
          const table = tableFor(shared, seat, seen);
          const text = JSON.stringify(table);
          if (text !== sent.table) push.table = table;
          sent.table = text;
        }
        const { at, heard } = await this.mirrors.latest(id);
        const text = JSON.stringify([at, heard.broadcast]);
        if (text !== sent.heard) push.heard = heard;
        sent.heard = text;
        if (push.table || push.heard) yield push;
      }
    } finally {
      changes.stop();
    }
  }
}
