import type { Decision } from "@nightkeeper/bots";
import type { PrismaClient } from "@nightkeeper/db";
import { checkNames, checkPlayerCount, isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import { TRPCError } from "@trpc/server";
import type { Encoded } from "../encoded";
import { LIMITS } from "../limits";
import { logFailure } from "../logger";
import type { Rates } from "../rates";
import { newKey, newSeed } from "../secrets";
import { checkIdIsFree, noSuchTable } from "../tables/stored";
import { newCode, readCode } from "./codes";
import { obeyHost } from "./host-commands";
import { type Access, type Command, isHostCommand, type OpenInput, type WatchInput } from "./inputs";
import { type LiveMove, playAsPerson } from "./moves";
import { obeyPlayer } from "./player-commands";
import { belongsTo, isRated, newMember, newRoom, no, type Room } from "./room";
import type { RunningTable, Surroundings } from "./running-table";
import { seat, start } from "./seating";
import { rulesOf, stageOf, type Table } from "./table";
import { TableKeeper } from "./table-keeper";
import type { Push } from "./views";
import { watchTable } from "./watch";

export interface Invitation {
  id: string;
  module: DigitalId;
  code: string;
}

export interface PublicLobby extends Invitation {
  names: string[];
  max: number;
  timer: Room["timer"];
}

const HINT_MS = 900;

/** Tables whose rules run on the server, for both games. */
export class LiveTables {
  readonly keeper: TableKeeper;

  constructor(
    private readonly prisma: PrismaClient,
    private readonly rates: Rates,
    private readonly around: Surroundings,
  ) {
    this.keeper = new TableKeeper(prisma, around);
  }

  async open(userId: string, input: OpenInput): Promise<Invitation | Refusal> {
    const { id, module, way, timer, timeZone } = input;
    const { rules, options: schema } = DIGITAL[module];
    const options = schema.safeParse(input.options);
    if (!options.success) return no("malformed");
    const members = [
      ...(input.name === null ? [] : [newMember({ name: input.name, userId, ready: true })]),
      ...input.bots.map(({ name, level }) => newMember({ name, bot: level, ready: true })),
    ];
    const refusal =
      checkNames(members.map(({ name }) => name)) ??
      (input.start || members.length > rules.players.max
        ? checkPlayerCount(members.length, rules.players)
        : null);
    if (refusal) return refusal;
    const room = newRoom({ way, timer, options: options.data, hostId: userId, members });
    return this.#stored(() => this.#create(userId, { id, module, timeZone, room }, input.start));
  }

  async find(
    typed: string,
    asker: { userId: string | null; address: string },
  ): Promise<Invitation | Refusal> {
    const code = readCode(typed);
    const keys = { wrongCodesAnAddress: asker.address, ...(asker.userId && { wrongCodes: asker.userId }) };
    const row = await this.rates.attempt(keys, () =>
      this.prisma.gameTable.findUnique({ where: { code }, select: { id: true, module: true } }),
    );
    if (row === "tooFast") return no("tooFast");
    return row ? { id: row.id, module: row.module as DigitalId, code } : no("noSuchCode");
  }

  /** Lobbies that asked to be listed, and where somebody is waiting. */
  async listed(): Promise<PublicLobby[]> {
    const rows = await this.prisma.gameTable.findMany({
      where: { listedAt: { not: null } },
      select: { id: true, module: true, code: true, room: true },
      orderBy: { listedAt: "desc" },
      take: 100,
    });
    return rows.flatMap(({ id, code, ...row }) => {
      const [module, { members, timer, connections }] = [
        row.module as DigitalId,
        row.room as unknown as Room,
      ];
      const waiting = connections.some(({ process }) => this.around.processes.isAlive(process));
      return code && waiting
        ? {
            id,
            module,
            code,
            timer,
            names: members.map(({ name }) => name),
            max: DIGITAL[module].rules.players.max,
          }
        : [];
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
    const connection = { userId, tab: input.tab, screen: input.screen, process: this.around.processes.id };
    return watchTable(running, connection, this.around.clock, signal);
  }

  async move(userId: string, input: LiveMove & Access): Promise<Refusal | null> {
    if (!(await this.rates.allow("moves", userId))) return no("tooFast");
    return this.#stored(async () => {
      const running = await this.#enter(userId, input);
      return running.change((draft) =>
        running.moveIds.has(input.id) ? null : playAsPerson(draft, userId, input),
      );
    });
  }

  async command(userId: string, access: Access, command: Command): Promise<Refusal | null> {
    if (!(await this.rates.allow(command.type === "chat" ? "chat" : "moves", userId))) return no("tooFast");
    return this.#stored(async () =>
      (await this.#enter(userId, access)).change((draft) => {
        if (!isHostCommand(command)) return obeyPlayer(draft, userId, command);
        return draft.table.room.hostId === userId ? obeyHost(draft, command) : no("hostOnly");
      }),
    );
  }

  /** Opens a lobby with the same seats and settings. Whoever asks later is led to the same one. */
  rematch(userId: string, access: Access): Promise<Invitation | Refusal> {
    return this.#stored(async () => {
      const running = await this.#enter(userId, access);
      const { module, timeZone, room } = running.table;
      const stage = stageOf(running.table);
      if (room.rematch) return { module, ...room.rematch };
      if (!belongsTo(room, userId)) return no("notYourSeat");
      if (stage === "lobby" || stage === "playing") return no("notNow");
      const members = room.members
        .filter(({ left }) => !left)
        .map(({ name, userId: holder, bot, local }) =>
          newMember({
            name,
            userId: holder,
            bot,
            local,
            ready: bot !== null || local,
            invited: holder !== null,
          }),
        );
      const { way, options, timer, hostId, banned } = room;
      const next = await this.#create(
        userId,
        {
          id: newKey(),
          module,
          timeZone,
          room: { ...newRoom({ way, options, timer, hostId, members }), banned },
        },
        false,
      );
      if (isRefusal(next)) return next;
      const rematch = await running.change(
        (draft) => (draft.editRoom().rematch ??= { id: next.id, code: next.code }),
      );
      if (rematch.id !== next.id) await this.prisma.gameTable.delete({ where: { id: next.id } });
      return { module, ...rematch };
    });
  }

  /** What the hard bot would do in the asker's place. */
  async hint(userId: string, access: Access): Promise<Decision | Refusal> {
    const { table } = await this.#enter(userId, access);
    if (isRated(table.room)) return no("hintsUnratedOnly");
    const asked = table.clock.asked.find((each) => table.room.members[each]?.userId === userId);
    if (asked === undefined) return no("notNow");
    if (!(await this.rates.allow("heavyRequests", userId))) return no("tooFast");
    const question = {
      module: table.module,
      seat: asked,
      view: rulesOf(table).view(table.state, asked),
      seed: newSeed(),
    };
    return (
      (await this.around.thinker.think({ ...question, level: "hard", budget: { ms: HINT_MS } })) ??
      no("notNow")
    );
  }

  async #enter(userId: string, { table: id, code }: Access): Promise<RunningTable> {
    const running = await this.keeper.get(id);
    const admitted = (): boolean =>
      belongsTo(running.table.room, userId) || (code !== undefined && readCode(code) === running.table.code);
    // They may have been seated a moment ago, through another process.
    if (!admitted()) await running.refresh();
    if (!admitted()) throw noSuchTable();
    if (running.table.room.banned.includes(userId))
      throw new TRPCError({ code: "FORBIDDEN", message: "removed" });
    return running;
  }

  /** The row is made with empty seats, so that filling them goes the one way that every change goes. */
  async #create(
    userId: string,
    { room, ...header }: Pick<Table, "id" | "module" | "timeZone" | "room">,
    begin: boolean,
  ): Promise<Invitation | Refusal> {
    const { gameTable } = this.prisma;
    if (!(await this.rates.allow("newTables", userId))) return no("tooFast");
    await checkIdIsFree(this.prisma, header.id);
    const open = await gameTable.count({ where: { ownerId: userId, finishedAt: null, code: { not: null } } });
    if (open >= LIMITS.openTablesAPerson) return no("tooManyTables", { max: LIMITS.openTablesAPerson });
    const empty = {
      ...header,
      seed: newSeed(),
      version: 0,
      seq: 0,
      state: null,
      room: { ...room, members: [] },
      clock: { deadlines: {}, asked: [] },
    };
    while (
      !(await this.around.store.create({ ...empty, code: newCode() }, userId, this.around.clock.now()))
    ) {
      const taken = await gameTable.findUnique({ where: { id: header.id }, select: { ownerId: true } });
      if (taken && taken.ownerId !== userId) throw noSuchTable();
      if (taken) break;
    }
    const running = await this.keeper.get(header.id);
    const refusal = await running.change((draft) => {
      if (draft.before.version > 0) return null;
      return room.members.map((member) => seat(draft, member)).find(Boolean) ?? (begin ? start(draft) : null);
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
      return no("storageDown");
    }
  }
}
