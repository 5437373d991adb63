import type { Decision } from "@nightkeeper/bots";
import { checkNames, checkOpening, isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId, isDigitalId } from "@nightkeeper/engine/registry";
import {
  addSeat,
  applyCommand,
  belongsTo,
  type Command,
  isRated,
  isRemoved,
  type Lineup,
  type LiveMove,
  type LiveTable,
  newRoom,
  newTable,
  parseOptions,
  playAsPerson,
  readRoom,
  refuse,
  rematchOf,
  rulesOf,
  start,
  type Timer,
} from "@nightkeeper/table";
import { TRPCError } from "@trpc/server";
import type { Encoded } from "../../plumbing/encoded";
import { LIMITS } from "../../plumbing/limits";
import { logFailure } from "../../plumbing/logger";
import { notFound } from "../../plumbing/not-found";
import type { Rates } from "../../plumbing/rates";
import { newKey, newSeed } from "../../plumbing/secrets";
import { type Asker, findByCode, newCode, readCode } from "../store/codes";
import { checkQuota } from "../store/quota";
import { firstRowOf } from "./change";
import type { Access, OpenInput, WatchInput } from "./inputs";
import { isLive, liveEntry } from "./read-table";
import type { LiveServices, RunningTable } from "./running-table";
import { RunningTables } from "./running-tables";
import { type Push, watchTable } from "./watch";

export interface Invitation {
  id: string;
  module: DigitalId;
  code: string;
}

export interface PublicLobby extends Invitation {
  names: string[];
  max: number;
  timer: Timer;
}

const HINT_MS = 900;

/** Tables whose rules run on the server. */
export class LiveTables {
  readonly running: RunningTables;

  constructor(
    private readonly rates: Rates,
    private readonly services: LiveServices,
  ) {
    this.running = new RunningTables(services);
  }

  async open(userId: string, input: OpenInput): Promise<Invitation | Refusal> {
    const { id, module, way, timer, timeZone } = input;
    const { rules } = DIGITAL[module];
    const options = parseOptions(module, input.options);
    if (!options) return refuse("malformed");
    const seats = [
      ...(input.name === null
        ? []
        : [{ name: input.name, portrait: input.portrait ?? null, userId, ready: true }]),
      ...input.bots.map(({ name, level }) => ({ name, bot: level, ready: true })),
    ];
    const refusal =
      checkNames(seats.map(({ name }) => name)) ??
      (input.start || seats.length > rules.players.max ? checkOpening(rules, options, seats.length) : null);
    if (refusal) return refusal;
    const room = newRoom({ way, timer, options, hostId: userId });
    return this.#stored(() => this.#create(userId, { id, module, timeZone }, { room, seats }, input.start));
  }

  async find(typed: string, asker: Asker): Promise<Invitation | Refusal> {
    const code = readCode(typed);
    const row = await findByCode(this.services.prisma, this.rates, typed, asker);
    if (row === "tooFast") return refuse("tooFast");
    return row && isDigitalId(row.module) ? { id: row.id, module: row.module, code } : refuse("noSuchCode");
  }

  /** Lobbies that asked to be listed, and where somebody is waiting. */
  async listed(): Promise<PublicLobby[]> {
    const rows = await this.services.prisma.gameTable.findMany({
      where: { listedAt: { not: null } },
      select: { id: true, module: true, code: true, room: true },
      orderBy: { listedAt: "desc" },
      take: 100,
    });
    return rows.filter(isLive).flatMap(({ id, code, module, room }) => {
      const { members, timer, connections } = readRoom(room);
      const waiting = connections.some(({ process }) => this.services.processes.isAlive(process));
      const { max } = DIGITAL[module].rules.players;
      return code && waiting ? { id, module, code, timer, names: members.map(({ name }) => name), max } : [];
    });
  }

  async watch(
    userId: string,
    input: WatchInput,
    signal: AbortSignal | undefined,
  ): Promise<AsyncGenerator<Encoded<Push>>> {
    const running = await this.#enter(userId, input);
    const { room } = running.table;
    if (room.connections.length >= LIMITS.connectionsATable && !belongsTo(room, userId))
      throw new TRPCError({ code: "FORBIDDEN", message: "tableFull" });
    const { tab, screen, hidden } = input;
    const connection = { userId, tab, screen, hidden, process: this.services.processes.id };
    return watchTable(running, connection, this.services.clock, signal);
  }

  /** A page has gone into the background. One that comes back connects afresh. */
  async lookAway(userId: string, input: Access & { tab: string }): Promise<void> {
    const running = await this.#enter(userId, input);
    for (const each of running.connections)
      if (each.userId === userId && each.tab === input.tab) each.hidden = true;
    await running.doDueWork();
  }

  async move(userId: string, input: LiveMove & Access): Promise<Refusal | null> {
    if (!(await this.rates.allow("moves", userId))) return refuse("tooFast");
    return this.#stored(async () => {
      const running = await this.#enter(userId, input);
      return running.change((draft) =>
        running.moveIds.has(input.id) ? null : playAsPerson(draft, userId, input),
      );
    });
  }

  async command(userId: string, access: Access, command: Command): Promise<Refusal | null> {
    if (!(await this.rates.allow(command.type === "chat" ? "chat" : "moves", userId)))
      return refuse("tooFast");
    return this.#stored(async () =>
      (await this.#enter(userId, access)).change((draft) => applyCommand(draft, userId, command)),
    );
  }

  /** Opens a lobby with the same seats and settings. Whoever asks later is led to the same one. */
  rematch(userId: string, access: Access): Promise<Invitation | Refusal> {
    return this.#stored(async () => {
      const running = await this.#enter(userId, access);
      const { module, timeZone, room } = running.table;
      // A lobby that nobody used is cleared away, and then the rematch needs another.
      const opened = room.rematch;
      if (opened && (await this.services.prisma.gameTable.count({ where: { id: opened.id } })) > 0)
        return { module, ...opened };
      const lineup = rematchOf(running.table, userId);
      if (isRefusal(lineup)) return lineup;
      const next = await this.#create(userId, { id: newKey(), module, timeZone }, lineup, false);
      if (isRefusal(next)) return next;
      const rematch = await running.change((draft) => {
        const latest = draft.room.rematch;
        if (latest && latest.id !== opened?.id) return latest;
        const own = { id: next.id, code: next.code };
        draft.setRoom({ rematch: own });
        return own;
      });
      if (rematch.id !== next.id) await this.services.prisma.gameTable.delete({ where: { id: next.id } });
      return { module, ...rematch };
    });
  }

  /** What the hard bot would do in the asker's place. */
  async hint(userId: string, access: Access): Promise<Decision | Refusal> {
    const { table } = await this.#enter(userId, access);
    if (isRated(table)) return refuse("hintsUnratedOnly");
    const asked = table.clock.asked.find((each) => table.room.members[each]?.userId === userId);
    if (asked === undefined) return refuse("notNow");
    if (!(await this.rates.allow("heavyRequests", userId))) return refuse("tooFast");
    const question = {
      module: table.module,
      seat: asked,
      view: rulesOf(table).view(table.state, asked),
      seed: newSeed(),
    };
    return (
      (await this.services.botPool.think({ ...question, level: "hard", budget: { ms: HINT_MS } })) ??
      refuse("notNow")
    );
  }

  async #enter(userId: string, { table: id, code }: Access): Promise<RunningTable> {
    const running = await this.running.get(id);
    const admitted = (): boolean =>
      belongsTo(running.table.room, userId) || (code !== undefined && readCode(code) === running.table.code);
    // They may have been seated a moment ago, through another process.
    if (!admitted()) await running.refresh();
    if (!admitted()) throw notFound();
    if (isRemoved(running.table.room, userId)) throw new TRPCError({ code: "FORBIDDEN", message: "removed" });
    return running;
  }

  /** The row is made with empty seats, so that filling them goes the one way that every change goes. */
  async #create(
    userId: string,
    header: Pick<LiveTable, "id" | "module" | "timeZone">,
    { room, seats }: Lineup,
    begin: boolean,
  ): Promise<Invitation | Refusal> {
    const { prisma, store, clock } = this.services;
    const { gameTable } = prisma;
    if (!(await this.rates.allow("newTables", userId))) return refuse("tooFast");
    const opened = await gameTable.findMany({
      where: { ownerId: userId, finishedAt: null, code: { not: null }, id: { not: header.id } },
      omit: { snapshot: true },
    });
    // One that they have left for good is no longer theirs to finish.
    if (opened.filter((row) => isLive(row) && liveEntry(row, userId)).length >= LIMITS.openTablesAPerson)
      return refuse("tooManyTables", { max: LIMITS.openTablesAPerson });
    const full = await checkQuota(prisma, userId, 1);
    if (full) return full;
    const empty = newTable({ ...header, room, seed: newSeed(), code: null });
    while (!(await store.create(firstRowOf({ ...empty, code: newCode() }, userId, clock.now())))) {
      const taken = await gameTable.findUnique({ where: { id: header.id }, select: { ownerId: true } });
      if (taken && taken.ownerId !== userId) throw notFound();
      if (taken) break;
    }
    const running = await this.running.get(header.id);
    const refusal = await running.change((draft) => {
      if (draft.before.version > 0) return null;
      return seats.map((who) => addSeat(draft, who)).find(Boolean) ?? (begin ? start(draft) : null);
    });
    const { id, module, code } = running.table;
    return refusal ?? { id, module, code: code ?? "" };
  }

  /** Turns a database that is down or full into a refusal, which screens can explain. */
  async #stored<Outcome>(work: () => Promise<Outcome>): Promise<Outcome | Refusal> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof TRPCError) throw error;
      logFailure("a change could not be stored", error);
      return refuse("storageDown");
    }
  }
}
