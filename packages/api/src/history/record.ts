import { LEVELS } from "@nightkeeper/bots/levels";
import type { Prisma } from "@nightkeeper/db";
import { CATALOGUE, GAME_IDS, type GameId, type SeatDetails } from "@nightkeeper/engine/catalogue";
import {
  recordedFacts,
  recordedNumber,
  recordedOptions,
  recordedWord,
} from "@nightkeeper/engine/history-fields";
import { contestOf, nightOf, PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { portrait } from "@nightkeeper/table";
import { z } from "zod";
import { instant, key, timeZone, typedText } from "../plumbing/inputs";
import { gameAbout, label, loggedScore, playLog } from "./play-log";

export const gameId = z.enum(GAME_IDS);
export const isOurGame = (game: string): game is GameId => Object.hasOwn(CATALOGUE, game);
/** One of our games, or one in a host's catalogue. */
export const anyGameId = z.union([gameId, key]);
export const WAYS = ["companion", "room", "online"] as const;
/** Statistics keep these apart. Only the first can be rated. */
export const KINDS = ["people", "bots", "solo", "imported", "abandoned"] as const;
export type Kind = (typeof KINDS)[number];

const player = z.object({
  /** The seat that the log speaks of. Given only where it is not the player's place in the list. */
  seat: z.int().min(0).max(99).optional(),
  name: typedText.pipe(z.string().max(200)).nullable(),
  /** Given for a match that was played at one of our tables. One that this release cannot draw is left out. */
  portrait: portrait.optional().catch(undefined),
  bot: z.enum(LEVELS).nullable(),
  /** The seat of whoever this record was made for. */
  you: z.boolean(),
  place: z.int().min(1).max(99),
  /** A game of sides has none. Only a logged play can have one that is not whole. */
  score: loggedScore.nullable(),
  team: label.optional(),
  role: label.optional(),
  won: z.boolean(),
  first: z.boolean(),
  facts: recordedFacts,
  /** `readRecord` has the game's own parser read these. */
  details: z.custom<SeatDetails | null>(),
});
export type PlayerRecord = z.infer<typeof player>;

export const seatsOf = (players: PlayerRecord[]): number[] => players.map(({ seat }, index) => seat ?? index);

const inSeatOrder = (players: PlayerRecord[]): boolean =>
  seatsOf(players).every((seat, index, seats) => seat > (seats[index - 1] ?? -1));

/** A match as it is shown and exported. Users keep files of these, so the format only ever grows. */
const matchRecord = z.object({
  sourceId: key,
  game: anyGameId,
  /** Given for a game that is not one of ours. */
  about: gameAbout.optional(),
  /** Given for a play that was logged, here or in another app. */
  log: playLog.optional(),
  way: z.enum(WAYS),
  kind: z.enum(KINDS),
  startedAt: instant.nullable(),
  finishedAt: instant,
  timeZone,
  options: recordedOptions,
  decidedBy: recordedWord,
  stoppedEarly: z.boolean(),
  /** In the order of their seats. Whoever played no part is left out. */
  players: z.array(player).min(1).max(PLAY_LIMITS.players.max).refine(inSeatOrder),
});
export type MatchRecord = z.infer<typeof matchRecord>;

/** Null for anything that is not a sound record. */
export function readRecord(input: unknown): MatchRecord | null {
  const record = matchRecord.safeParse(input).data;
  if (!record) return null;
  const ours = isOurGame(record.game) ? CATALOGUE[record.game] : null;
  if (!ours && !(record.about && record.log)) return null;
  for (const each of record.players) {
    if (!record.log && !ours?.bySides && !recordedNumber.safeParse(each.score).success) return null;
    const details = each.details === null ? null : ours?.details.safeParse(each.details).data;
    if (details === undefined) return null;
    each.details = details;
  }
  return record;
}

export interface ShownMatch extends MatchRecord {
  id: string;
  night: string;
  rated: "site" | "host" | null;
  corrected: boolean;
  owned: boolean;
}

export const SITE_POOL = "site";
export const WITH_PLACINGS = { placings: { orderBy: { seat: "asc" } } } as const;
export type StoredMatch = Prisma.MatchGetPayload<{ include: typeof WITH_PLACINGS }>;

/** Stored text and JSON were a record's when they were written, so they are not parsed again. */
export function recordOf(match: StoredMatch, userId: string | null): MatchRecord {
  const { sourceId, game, way, kind, timeZone, options, decidedBy, stoppedEarly, log } = match;
  const players = match.placings.map(
    (
      { seat, name, portrait, bot, place, score, won, first, facts, details, team, role, ...placing },
      index,
    ) => ({
      ...(seat !== index && { seat }),
      name,
      ...(portrait !== null && { portrait }),
      bot,
      you: userId !== null && placing.userId === userId,
      place,
      score,
      ...(team !== null && { team }),
      ...(role !== null && { role }),
      won,
      first,
      facts,
      details,
    }),
  );
  return {
    sourceId,
    game,
    ...(log !== null && { log }),
    way,
    kind,
    startedAt: match.startedAt?.getTime() ?? null,
    finishedAt: match.finishedAt.getTime(),
    timeZone,
    options,
    decidedBy,
    stoppedEarly,
    players,
  } as MatchRecord;
}

export function show(match: StoredMatch, userId: string | null): ShownMatch {
  const { id, night, corrected, pool, ownerId } = match;
  return {
    ...recordOf(match, userId),
    id,
    night,
    corrected,
    rated: pool === null ? null : pool === SITE_POOL ? "site" : "host",
    owned: userId !== null && ownerId === userId,
  };
}

export interface Filed {
  id: string;
  ownerId: string | null;
  pool: string | null;
  /** One for each of the record's players. */
  holders: Holder[];
  /** Kept from the import that brought it. */
  importId?: string | null;
  source?: Prisma.InputJsonValue | undefined;
}

/** Whom a seat belongs to, and how they spell their name. */
export interface Holder {
  userId: string | null;
  regularId?: string | null;
  typedId?: string | null;
  name?: string | null;
}

export function rowsOf(
  { players, about: _about, log, ...record }: MatchRecord,
  { holders, source, ...filed }: Filed,
): { match: Prisma.MatchCreateManyInput; placings: Prisma.PlacingCreateManyInput[] } {
  const { game, kind, startedAt, timeZone } = record;
  const finishedAt = new Date(record.finishedAt);
  const night = nightOf(startedAt ?? record.finishedAt, timeZone);
  const contest = log?.ignored ? "ignored" : contestOf(log?.wonBy, players);
  const counted = {
    night,
    contest: contest === "rivals" ? null : contest,
    chance: contest === "rivals" ? players.filter(({ won }) => won).length / players.length : null,
  };
  return {
    match: {
      ...record,
      ...filed,
      startedAt: startedAt === null ? null : new Date(startedAt),
      finishedAt,
      night,
      ...(log && { log }),
      ...(source && { source }),
    },
    placings: players.map(({ you: _, details, portrait = null, team, role, ...player }, index) => ({
      ...player,
      ...counted,
      portrait,
      team: team || null,
      role: role || null,
      ...holders[index],
      ...(details && { details }),
      matchId: filed.id,
      seat: player.seat ?? index,
      game,
      kind,
      pool: filed.pool,
      finishedAt,
    })),
  };
}
