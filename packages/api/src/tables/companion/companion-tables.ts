import type { GameTable, PrismaClient } from "@nightkeeper/db";
import {
  checkNames,
  checkOpening,
  isRefusal,
  type LogEntry,
  namesForSeats,
  type Portrait,
  portraitsFor,
  type Refusal,
  refuse,
  type Seat,
  submit,
} from "@nightkeeper/engine/core";
import { COMPANIONS, type CompanionId, isCompanionId } from "@nightkeeper/engine/registry";
import { TRPCError } from "@trpc/server";
import { sharingTheThread } from "../../plumbing/batches";
import type { Bus } from "../../plumbing/bus";
import { LIMITS } from "../../plumbing/limits";
import { notFound } from "../../plumbing/not-found";
import type { Rates } from "../../plumbing/rates";
import { keysMatch, newKey } from "../../plumbing/secrets";
import type { Db } from "../../plumbing/sql";
import { WakeUps } from "../../plumbing/wake-ups";
import type { Corrections } from "../store/corrections";
import { readLongLog } from "../store/log";
import type { NameLinks } from "../store/name-links";
import { checkQuota } from "../store/quota";
import {
  asJson,
  moduleOf,
  portraitsOf,
  stateOf,
  summarize,
  type TableSummary,
  type TableWithSeats,
  WITH_SEATS,
} from "../store/rows";
import { commitAlone, type TableStore } from "../store/store";
import { agreeOnNames, changeOf } from "./change";
import type { Narration, SyncInput, TableHeader } from "./inputs";
import { keepNarration, narrationOf } from "./narration";

export interface TableKeys {
  handover: string | null;
  follow: string | null;
}

export type SyncOutcome =
  /** The log has `seq` moves. Fewer than were sent means that the rest must be sent again. */
  | { status: "stored"; seq: number; keys: TableKeys; names: string[] }
  /** The move after `seq` breaks the rules. Those before it are stored. */
  | { status: "refused"; seq: number; refusal: Refusal }
  /** Another device is the facilitator now, or has been since this one last synced. */
  | { status: "takenOver" };

/** All that a device needs to carry a table on. */
export interface WholeTable {
  table: TableHeader;
  names: string[];
  entries: LogEntry[];
  state: unknown;
  rulesVersion: number;
  keys: TableKeys;
  narration: Narration | null;
  /** The table, and so its match, is someone else's. */
  borrowed: boolean;
  /** What phones and screens join it by, once it has been shared. */
  code: string | null;
}

export interface PublicTable<View = unknown> extends TableSummary {
  portraits: Portrait[];
  view: View;
}

/** How a caller names a table: as its owner or facilitator, or by holding its handover key. */
export interface TableAccess {
  id: string;
  key?: string | undefined;
}

/** Adding up what an owner stores is too slow for every entry. */
const MOVES_BETWEEN_CHECKS = 500;

const keysOf = (table: GameTable): TableKeys => ({ handover: table.handoverKey, follow: table.followKey });

/** Tables whose one writer is the facilitator's device. The server checks its moves with the same rules. */
export class CompanionTables {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly store: TableStore,
    private readonly corrections: Corrections,
    private readonly links: NameLinks,
    private readonly bus: Bus,
    private readonly rates: Rates,
  ) {}

  /** Opens the table if it is new, and appends whichever of the moves it lacks. Safe to repeat. */
  async sync(userId: string, input: SyncInput): Promise<SyncOutcome> {
    const table =
      (await this.prisma.gameTable.findUnique({ where: { id: input.table.id }, include: WITH_SEATS })) ??
      (await this.#open(userId, input));
    if (isRefusal(table)) return { status: "refused", seq: 0, refusal: table };
    if (!keysMatch(input.device, table.device)) return { status: "takenOver" };
    const stored = await this.corrections.namesOf(table);
    const answer = { status: "stored", keys: keysOf(table), names: agreeOnNames(stored, input) } as const;
    if (input.after > table.seq) return { ...answer, seq: table.seq };
    if (!(await this.#agreesWithLog(table, input))) return { status: "takenOver" };

    const { rules, move: moveSchema } = moduleOf(table);
    const entries: LogEntry[] = [];
    let state = stateOf(table);
    let refusal = checkNames(input.names);
    const unseen = refusal ? [] : input.moves.slice(table.seq - input.after);
    const passesMark = (table.seq % MOVES_BETWEEN_CHECKS) + unseen.length >= MOVES_BETWEEN_CHECKS;
    if (passesMark && table.ownerId) await this.#needRoom(table.ownerId, 0);
    const share = sharingTheThread();
    for (const submission of unseen) {
      await share();
      if (table.seq + entries.length >= LIMITS.movesATable) {
        refusal = refuse("tableTooLong", { max: LIMITS.movesATable });
        break;
      }
      const move = moveSchema.safeParse(submission.move);
      const outcome = move.success
        ? submit(rules, state, "facilitator", { ...submission, move: move.data })
        : refuse("malformed");
      if (isRefusal(outcome)) {
        refusal = outcome;
        break;
      }
      state = outcome.state;
      entries.push(outcome.entry);
    }

    // The names are the device's latest, and a move on the way there may have a seat that an undo took away.
    const names = namesForSeats(answer.names, rules.seats(state));
    const renamed = names
      .map((name, seat) => ({ seat, name }))
      .filter(({ seat, name }) => input.renamed && seat < stored.length && name !== stored[seat]);
    const seq = table.seq + entries.length;
    const renaming = !refusal && renamed.length > 0 && input.after + input.moves.length === seq;
    if (renaming) await this.#keepHolders(table, stored, renamed);
    if (entries.length > 0 || renaming) {
      // Alone, as a long ledger's snapshot would hold up the live tables in its batch.
      const commit = (db: Db): Promise<boolean> =>
        commitAlone(db, changeOf(table, { entries, state, names }));
      const won = await (renaming ? this.corrections.rename(table, renamed, commit) : commit(this.prisma));
      // A resend or a takeover got in between; looking again tells which.
      if (!won) return this.sync(userId, input);
    }
    if (input.narration) await keepNarration(this.prisma, table, input.narration, Date.now());
    return refusal ? { status: "refused", seq, refusal } : { ...answer, seq };
  }

  /** What anyone at the table may see. Only taking over gives the secrets too. */
  async look(userId: string, access: TableAccess): Promise<PublicTable> {
    const { id } = await this.#authorize(userId, access);
    return this.#publicTable(id);
  }

  /** Makes a device the table's writer. From then on the previous one is told so when it syncs. */
  async takeOver(userId: string, access: TableAccess, device: string): Promise<WholeTable> {
    const { id, module, ownerId, facilitatorId } = await this.#authorize(userId, access);
    // A table that its owner takes back is no longer open to whoever had its code.
    const takenBack = userId === ownerId && facilitatorId !== ownerId;
    const table = await this.prisma.gameTable.update({
      where: { id },
      data: { device, facilitatorId: userId, ...(takenBack && { handoverKey: newKey() }) },
      include: WITH_SEATS,
    });
    const { createdAt } = summarize(table);
    return {
      table: {
        id,
        module,
        options: table.options,
        seats: table.startingSeats,
        seed: table.seed,
        createdAt,
        timeZone: table.timeZone,
        portraits: portraitsOf(table, table.startingSeats),
      },
      names: await this.corrections.namesOf(table),
      entries: await readLongLog(this.prisma, id, table.seq),
      state: stateOf(table),
      rulesVersion: COMPANIONS[module].rules.version,
      keys: keysOf(table),
      narration: narrationOf(table, Date.now()),
      borrowed: userId !== ownerId,
      code: table.code,
    };
  }

  async *follow(followKey: string, signal: AbortSignal | undefined): AsyncGenerator<PublicTable> {
    const table = await this.prisma.gameTable.findUnique({ where: { followKey }, select: { id: true } });
    if (!table) throw notFound();
    let sent: string | undefined;
    const changes = new WakeUps((wake) => this.bus.on(table.id, wake), signal);
    try {
      while (await changes.next()) {
        const seen = await this.#publicTable(table.id);
        const text = JSON.stringify(seen);
        if (text !== sent) yield seen;
        sent = text;
      }
    } finally {
      changes.stop();
    }
  }

  async #publicTable(id: string): Promise<PublicTable> {
    const table = await this.prisma.gameTable.findUnique({ where: { id }, include: WITH_SEATS });
    if (!table || !isCompanionId(table.module)) throw notFound();
    const view = moduleOf(table).rules.view(stateOf(table), "screen");
    const portraits = portraitsOf(table, table.seats.length);
    return { ...summarize(table), names: await this.corrections.namesOf(table), portraits, view };
  }

  async #authorize(
    userId: string,
    { id, key }: TableAccess,
  ): Promise<Omit<GameTable, "snapshot"> & { module: CompanionId }> {
    const table = await this.prisma.gameTable.findUnique({ where: { id }, omit: { snapshot: true } });
    if (!table || !isCompanionId(table.module)) throw notFound();
    if (table.ownerId !== userId && table.facilitatorId !== userId && !keysMatch(key, table.handoverKey)) {
      throw notFound();
    }
    return { ...table, module: table.module };
  }

  async #open(userId: string, { table, device, names }: SyncInput): Promise<TableWithSeats | Refusal> {
    const { rules, options: optionsSchema } = COMPANIONS[table.module];
    const options = optionsSchema.safeParse(table.options);
    if (!options.success || names.length < table.seats) return refuse("malformed");
    const refusal = checkOpening(rules, options.data, table.seats) ?? checkNames(names);
    if (refusal) return refusal;

    // An error and not a refusal, so that the device keeps its entries and sends them later.
    if (!(await this.rates.allow("newTables", userId))) throw new TRPCError({ code: "TOO_MANY_REQUESTS" });
    await this.#needRoom(userId, 1);
    const { id, module, seed, timeZone } = table;
    const createdAt = new Date(table.createdAt);
    const row = {
      ...{ id, module, seed, timeZone, createdAt, device },
      ownerId: userId,
      facilitatorId: userId,
      options: asJson(options.data),
      startingSeats: table.seats,
      portraits: portraitsFor(table.seats, table.portraits),
      snapshot: asJson(rules.setup(options.data, table.seats, seed)),
      rulesVersion: rules.version,
      updatedAt: createdAt,
      handoverKey: newKey(),
      followKey: newKey(),
    };
    // A resend may be opening the same table at this moment, and then its row stands.
    await this.store.create(row, names.slice(0, table.seats));
    return this.prisma.gameTable.findUniqueOrThrow({ where: { id }, include: WITH_SEATS });
  }

  /** At a table that phones have joined, a mended spelling stays its holder's, unless it is a name with a past. */
  async #keepHolders(
    { code, ownerId, createdAt }: GameTable,
    names: string[],
    renamed: { seat: Seat; name: string }[],
  ): Promise<void> {
    if (!code || !ownerId) return;
    const holders = await this.links.holdersOf({ ownerId, names, createdAt });
    for (const { seat, name } of renamed) {
      const holder = holders[seat];
      if (holder) await this.links.take(holder, { ownerId, names: [name], createdAt }, name, true);
    }
  }

  /** An error and not a refusal, so that the night goes on on the device, which sends its entries once there is room. */
  async #needRoom(ownerId: string, newTables: 0 | 1): Promise<void> {
    if (await checkQuota(this.prisma, ownerId, newTables))
      throw new TRPCError({ code: "FORBIDDEN", message: "storageFull" });
  }

  /** Whether the moves that the log already has in these places are the same ones, sent again. */
  async #agreesWithLog(table: GameTable, { after, moves }: SyncInput): Promise<boolean> {
    const overlap = Math.min(moves.length, table.seq - after);
    if (overlap === 0) return true;
    const stored = await this.prisma.move.findMany({
      where: { tableId: table.id, seq: { gt: after, lte: after + overlap } },
      orderBy: { seq: "asc" },
      select: { id: true },
    });
    return stored.every(({ id }, index) => id === moves[index]?.id);
  }
}
