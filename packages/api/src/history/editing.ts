import { Prisma, type PrismaClient } from "@nightkeeper/db";
import { CATALOGUE } from "@nightkeeper/engine/catalogue";
import {
  checkNames,
  checkPlayerCount,
  itemAt,
  type Refusal,
  rankSeats,
  refuse,
  type Standing,
} from "@nightkeeper/engine/core";
import { recordedNumber } from "@nightkeeper/engine/history-fields";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { z } from "zod";
import type { Bus } from "../plumbing/bus";
import { instant, key, timeZone, typedText } from "../plumbing/inputs";
import { notFound } from "../plumbing/not-found";
import type { Db } from "../plumbing/sql";
import { type TableWithSeats, WITH_SEATS } from "../tables/store/rows";
import { foreseeEnd } from "./end-of-play";
import { checkDate, checkRoomForMatch, kindOf, ownId } from "./entering";
import { fileAsPlayed, keptOf } from "./filing";
import { readNotes, writeNotes } from "./filing-notes";
import { agreesWithTable, isFiledFrom } from "./own-match";
import { gameId, isOurGame, type MatchRecord, recordOf, type StoredMatch, WITH_PLACINGS } from "./record";
import { correctedMatchOf, renameAtTable } from "./table-names";
import type { Tasks } from "./tasks";
import { putMatch, putOwnedMatch, writeHistory } from "./writing";

const result = z.object({
  id: key,
  finishedAt: instant,
  players: z
    .array(
      z.object({
        name: typedText.nullable(),
        score: recordedNumber,
        winsTie: z.boolean().optional(),
        /** Orders players who are level, where more than one of them is to be set apart. Lower is better. */
        tiePlace: z.int().min(1).max(99).optional(),
      }),
    )
    .min(1)
    .max(12),
});
export const correction = result;
export const pastResult = result.extend({ game: gameId, timeZone });

/** A person may have been given a longer name since, which a correction need not shorten. */
function check({ finishedAt, players }: z.infer<typeof result>, old?: MatchRecord): Refusal | null {
  const names = players.flatMap(({ name }) => name ?? []);
  const typed = names.filter((name) => !old?.players.some((player) => player.name === name));
  return checkDate(finishedAt) ?? checkNames(typed) ?? checkNames(names, PLAY_LIMITS.name);
}

/** Players who were level and still are keep their order, unless every one of them is said not to win the tie. */
function withResult(old: MatchRecord, { finishedAt, players }: z.infer<typeof result>): MatchRecord {
  const formerPlace = (seat: number): number => {
    const level = [...players.entries()].filter(([, { score }]) => score === players[seat]?.score);
    const stands =
      level.every(([other, { score }]) => old.players[other]?.score === score) &&
      level.some(([, { winsTie, tiePlace }]) => winsTie !== false && tiePlace === undefined);
    return stands ? (old.players[seat]?.place ?? 0) : 0;
  };
  const { standings, decidedBy } = rankSeats(
    players.map(({ score }) => score),
    [
      ["tieBreak", players.map(({ winsTie, tiePlace = 99 }) => (winsTie ? 0 : -tiePlace))],
      [old.decidedBy, players.map((_, seat) => -formerPlace(seat))],
    ],
  );
  return {
    ...old,
    finishedAt,
    startedAt: old.startedAt && Math.max(0, old.startedAt + finishedAt - old.finishedAt),
    decidedBy:
      decidedBy === "tieBreak" && old.decidedBy !== "shared" && formerPlace(standings[0]?.seat ?? 0) === 1
        ? old.decidedBy
        : decidedBy,
    players: players.map(({ name, score }, seat) => {
      const before = old.players[seat];
      const place = standings.find((standing) => standing.seat === seat)?.place ?? 1;
      const same = before?.score === score;
      const won = same && players.length === 1 ? before.won : place === 1 && old.kind !== "abandoned";
      return {
        bot: null,
        you: false,
        first: false,
        facts: {},
        ...before,
        name,
        score,
        place,
        won,
        details: same ? before.details : null,
      };
    }),
  };
}

/** Who won a game of sides follows from the roles, so only its names and time can be wrong. */
const withNamesAndTime = (old: MatchRecord, input: z.infer<typeof result>): MatchRecord => ({
  ...withResult(old, input),
  decidedBy: old.decidedBy,
  players: old.players.map((player, seat) => ({ ...player, name: input.players[seat]?.name ?? null })),
});

const samePlayers = (a: MatchRecord, b: MatchRecord, fields: ("name" | "score" | "place")[]): boolean =>
  a.players.length === b.players.length &&
  a.players.every((player, seat) => fields.every((field) => player[field] === b.players[seat]?.[field]));

/** Null for a match that was entered or imported. */
async function tableOf(db: Db, match: Omit<StoredMatch, "placings">): Promise<TableWithSeats | null> {
  const table = await db.gameTable.findUnique({ where: { id: match.id }, include: WITH_SEATS });
  return table && isFiledFrom(match, table) ? table : null;
}

/** A match as its owner corrected it in the history, for the screens of its table. */
export interface TableCorrection {
  /** Whether the reader may drop it. */
  owned: boolean;
  /** False when only names or the time were corrected. */
  ownScores: boolean;
  players: Standing[];
}

/** What an owner can do to matches that were played with real cards. */
export class Editing {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly tasks: Tasks,
  ) {}

  async enter(ownerId: string, input: z.infer<typeof pastResult>): Promise<{ id: string } | Refusal> {
    const { game, players } = input;
    // Scores cannot say who was on which side. Such a game is logged through `Plays`.
    if (CATALOGUE[game].bySides) return refuse("malformed");
    const refusal = checkPlayerCount(players.length, CATALOGUE[game].players) ?? check(input);
    if (refusal) return refusal;
    const id = ownId(ownerId, input.id);
    const full = await checkRoomForMatch(this.prisma, ownerId, id);
    if (full) return full;
    const kind = kindOf(players);
    const record = withResult(
      {
        sourceId: id,
        game,
        way: "companion",
        kind,
        startedAt: null,
        finishedAt: 0,
        timeZone: input.timeZone,
        options: {},
        decidedBy: "score",
        stoppedEarly: false,
        players: [],
      },
      input,
    );
    await writeHistory(this.prisma, async (db) => {
      // A resend replaces what it stored before, but not another's match or a correction made since.
      const stored = await db.match.findUnique({ where: { id } });
      if (stored && stored.ownerId !== ownerId) throw notFound();
      if (stored?.corrected) return;
      await putOwnedMatch(db, { id, ownerId, pool: kind === "people" ? ownerId : null }, record);
    });
    await this.tasks.finishRatingsOf(ownerId);
    return { id };
  }

  correct(ownerId: string, input: z.infer<typeof correction>): Promise<{ id: string } | Refusal> {
    const { id, players } = input;
    return this.#edit(ownerId, id, async (db) => {
      const match = await db.match.findFirst({
        where: { id, ownerId, kind: { not: "imported" } },
        include: WITH_PLACINGS,
      });
      // A logged play is changed through `Plays`.
      if (!match || match.log || !isOurGame(match.game)) throw notFound();
      const old = recordOf(match, null);
      const table = await tableOf(db, match);
      // A match with a log has the seats that its log speaks of.
      const seats = table
        ? { min: old.players.length, max: old.players.length }
        : CATALOGUE[match.game].players;
      const refusal = checkPlayerCount(players.length, seats) ?? check(input, old);
      if (refusal) return refusal;
      const kind = table ? old.kind : kindOf(players);
      const record = (CATALOGUE[match.game].bySides ? withNamesAndTime : withResult)({ ...old, kind }, input);
      if (record.finishedAt === old.finishedAt && samePlayers(record, old, ["name", "score", "place"]))
        return { id };
      if (table) {
        const placings = match.placings.map(({ seat }, index) => ({
          ...itemAt(record.players, index),
          seat,
        }));
        const taken = await renameAtTable(db, table, placings);
        if (taken) return taken;
        const followed = !match.corrected || (await readNotes(db, id)).scoresFollowTable === true;
        const scoresFollowTable =
          agreesWithTable(placings, table) || (followed && samePlayers(record, old, ["score", "place"]));
        await writeNotes(db, id, { scoresFollowTable });
      }
      await putOwnedMatch(db, { id, ownerId, pool: kind === "people" ? ownerId : null }, record, true);
      return { id };
    });
  }

  /** Null for a match that nobody has corrected. Whoever may follow a table may know its result. */
  async correctionOf(userId: string | null, followKey: string): Promise<TableCorrection | null> {
    const table = await this.prisma.gameTable.findUnique({
      where: { followKey },
      select: { id: true, ownerId: true },
    });
    if (!table) throw notFound();
    const match = await correctedMatchOf(this.prisma, table);
    if (!match) return null;
    return {
      owned: userId !== null && match.ownerId === userId,
      ownScores: !(await readNotes(this.prisma, table.id)).scoresFollowTable,
      players: match.placings.map(({ seat, score, place }) => ({ seat, score: score ?? 0, place })),
    };
  }

  /** Drops the scores and time that were corrected in the history, so that the match is again what its table says. */
  async dropCorrection(ownerId: string, id: string): Promise<void> {
    const owned = await this.prisma.match.count({ where: { id, ownerId } });
    const known = owned ? await foreseeEnd(this.prisma, id) : null;
    return this.#edit(ownerId, id, async (db) => {
      const match = await db.match.findFirst({ where: { id, ownerId }, include: WITH_PLACINGS });
      const table = match && (await tableOf(db, match));
      if (!match || !table) throw notFound();
      // The time may have been corrected too, so the log is asked for it again.
      if (match.corrected) await fileAsPlayed(db, table, { ...keptOf(match), finishedAt: 0 }, known);
    });
  }

  remove(ownerId: string, id: string): Promise<void> {
    return this.#edit(ownerId, id, async (db) => {
      const match = await db.match.findFirst({ where: { id, ownerId } });
      if (!match) throw notFound();
      await putMatch(db, id, null);
      const table = await tableOf(db, match);
      if (!table) return;
      await writeNotes(db, id, {});
      // Its result was undone, and people are still playing at it.
      if (!table.finishedAt) return;
      await db.move.deleteMany({ where: { tableId: id } });
      await db.seat.deleteMany({ where: { tableId: id } });
      // An emptied row stays, or the device that kept the table would send it again.
      const emptied = {
        snapshot: Prisma.DbNull,
        result: Prisma.DbNull,
        device: null,
        handoverKey: null,
        followKey: null,
        code: null,
        fileAt: null,
        ownerId: null,
        facilitatorId: null,
      };
      await db.gameTable.updateMany({ where: { id }, data: { ...emptied, module: "deleted" } });
    });
  }

  /** Whoever follows the match's table learns of the change. */
  async #edit<Outcome>(ownerId: string, id: string, change: (db: Db) => Promise<Outcome>): Promise<Outcome> {
    const outcome = await writeHistory(this.prisma, change);
    await this.bus.announce(id);
    await this.tasks.finishRatingsOf(ownerId);
    return outcome;
  }
}
