import type { PrismaClient } from "@nightkeeper/db";
import {
  checkNames,
  checkPlayerCount,
  isRefusal,
  itemAt,
  type Refusal,
  refuse,
} from "@nightkeeper/engine/core";
import { contestOf, outcomesOf, PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { portrait } from "@nightkeeper/table";
import { z } from "zod";
import { instant, key, timeZone, typedText } from "../plumbing/inputs";
import { LIMITS } from "../plumbing/limits";
import { notFound } from "../plumbing/not-found";
import type { Db } from "../plumbing/sql";
import { dropDoubles } from "./doubles";
import { checkDate, checkRoomForMatch, kindOf, ownId } from "./entering";
import { gameOfPlay, playedGame } from "./games/games";
import { peopleNamed } from "./people/holders";
import { label, loggedScore, playLog } from "./play-log";
import { type MatchRecord, recordOf, type StoredMatch, WITH_PLACINGS } from "./record";
import type { Tasks } from "./tasks";
import { putOwnedMatch, writeHistory } from "./writing";

export const play = playLog.omit({ bggPlayId: true }).extend({
  id: key,
  game: playedGame,
  finishedAt: instant,
  timeZone,
  /** When its names were typed, for a play that is sent later. Whoever has been renamed since is still meant. */
  namedAt: instant.optional(),
  /** It has no winner, whatever its scores say. */
  undecided: z.boolean().optional(),
  minutes: z.int().min(1).max(PLAY_LIMITS.minutes).optional(),
  players: z
    .array(
      z.object({
        /** Null for someone whose name is not kept. */
        name: typedText.nullable(),
        portrait: portrait.optional(),
        score: loggedScore.nullable().default(null),
        won: z.boolean().optional(),
        rank: z.int().min(1).max(99).nullish(),
        team: label.optional(),
        role: label.optional(),
        first: z.boolean().optional(),
      }),
    )
    .max(100),
});
type Play = z.infer<typeof play>;
export type PlayInput = z.input<typeof play>;

/** Two spellings of one person's name are refused like one spelling twice. */
async function checkPlayers(db: Db, ownerId: string, { players, namedAt }: Play): Promise<Refusal | null> {
  const names = players.flatMap(({ name }) => name ?? []);
  const refusal =
    checkPlayerCount(players.length, PLAY_LIMITS.players) ?? checkNames(names, PLAY_LIMITS.name);
  if (refusal) return refusal;
  const { directory, find } = await peopleNamed(db, ownerId, names, namedAt);
  const known = names.flatMap((name) => find(name) ?? []).map((typed) => directory.rootOf(typed));
  if (new Set(known).size < known.length) return refuse("nameTaken");
  const isFull = known.length < names.length && directory.size >= LIMITS.namesAPerson;
  return isFull ? refuse("tooManyNames", { max: LIMITS.namesAPerson }) : null;
}

function recordOfPlay(input: Play, id: string, game: string, old?: MatchRecord): MatchRecord {
  const {
    id: _id,
    game: _game,
    namedAt: _namedAt,
    undecided,
    finishedAt,
    timeZone,
    minutes,
    players,
    ...log
  } = input;
  const outcomes = outcomesOf(log.wonBy, players, undecided);
  const bggPlayId = old?.log?.bggPlayId;
  return {
    ...{ game, finishedAt, timeZone, way: "companion", options: {}, decidedBy: "score" },
    sourceId: old?.sourceId ?? id,
    kind: old?.kind === "imported" ? "imported" : kindOf(players),
    stoppedEarly: old?.stoppedEarly ?? false,
    startedAt: minutes ? Math.max(0, finishedAt - minutes * 60_000) : null,
    log: { ...log, ...(bggPlayId && { bggPlayId }) },
    players: players.map(({ rank: _rank, first = false, ...player }, seat) => ({
      ...{ ...player, first, ...itemAt(outcomes, seat) },
      ...{ bot: null, you: false, facts: {}, details: null },
    })),
  };
}

/** Another app's places need not follow from its scores, so they stand for as long as the result is not touched. */
function keepingPlaces(record: MatchRecord, old: MatchRecord, { wonBy, players }: Play): MatchRecord {
  const untouched =
    wonBy === old.log?.wonBy &&
    players.length === old.players.length &&
    old.players.every(({ score, won, place }, seat) => {
      const now = itemAt(record.players, seat);
      return now.score === score && now.won === won && players[seat]?.rank === place;
    });
  const kept = record.players.map((player, seat) => ({ ...player, place: old.players[seat]?.place ?? 1 }));
  return untouched ? { ...record, players: kept } : record;
}

/** A rating compares people, so it takes a play in which some beat others, and that is meant to count. */
const isComparable = ({ kind, log, players }: MatchRecord): boolean =>
  kind === "people" &&
  !log?.ignored &&
  contestOf(log?.wonBy, players) === "rivals" &&
  players.some(({ won }) => !won);

async function store(
  db: Db,
  ownerId: string,
  id: string,
  input: Play,
  edited?: StoredMatch,
): Promise<Refusal | null> {
  const refusal = checkDate(input.finishedAt) ?? (await checkPlayers(db, ownerId, input));
  const game = refusal ?? (await gameOfPlay(db, ownerId, { ...input, seats: input.players.length }));
  if (isRefusal(game)) return game;
  const old = edited && recordOf(edited, null);
  const fresh = recordOfPlay(input, id, game, old);
  const record = old ? keepingPlaces(fresh, old, input) : fresh;
  const origin = edited && { importId: edited.importId, source: edited.source ?? undefined };
  const filed = { id, ownerId, pool: isComparable(record) ? ownerId : null, ...origin };
  await putOwnedMatch(db, filed, record, edited !== undefined, input.namedAt);
  await dropDoubles(db, [id]);
  return null;
}

/** Plays of any game, as their host logs them. */
export class Plays {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tasks: Tasks,
  ) {}

  /** A resend replaces what it stored before, but not an edit made since. */
  log(ownerId: string, input: Play): Promise<{ id: string } | Refusal> {
    const id = ownId(ownerId, input.id);
    return this.#write(ownerId, id, async (db) => {
      const stored = await db.match.findUnique({ where: { id } });
      if (stored && stored.ownerId !== ownerId) throw notFound();
      if (stored?.corrected) return null;
      return (await checkRoomForMatch(db, ownerId, id)) ?? store(db, ownerId, id, input);
    });
  }

  edit(ownerId: string, input: Play): Promise<{ id: string } | Refusal> {
    const { id } = input;
    return this.#write(ownerId, id, async (db) => {
      const match = await db.match.findFirst({ where: { id, ownerId }, include: WITH_PLACINGS });
      if (!match?.log) throw notFound();
      return store(db, ownerId, id, input, match);
    });
  }

  async #write(
    ownerId: string,
    id: string,
    change: (db: Db) => Promise<Refusal | null>,
  ): Promise<{ id: string } | Refusal> {
    const refusal = await writeHistory(this.prisma, change);
    await this.tasks.finishRatingsOf(ownerId);
    return refusal ?? { id };
  }
}
