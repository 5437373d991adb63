import { LEVELS } from "@nightkeeper/bots/levels";
import type { Prisma } from "@nightkeeper/db";
import { CATALOGUE, GAME_IDS, type SeatDetails } from "@nightkeeper/engine/catalogue";
import {
  recordedFacts,
  recordedNumber,
  recordedOptions,
  recordedWord,
} from "@nightkeeper/engine/history-fields";
import { portrait } from "@nightkeeper/table";
import { z } from "zod";
import { instant, key, timeZone, typedText } from "../plumbing/inputs";

export const gameId = z.enum(GAME_IDS);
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
  score: recordedNumber,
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
  game: gameId,
  way: z.enum(WAYS),
  kind: z.enum(KINDS),
  startedAt: instant.nullable(),
  finishedAt: instant,
  timeZone,
  options: recordedOptions,
  decidedBy: recordedWord,
  stoppedEarly: z.boolean(),
  /** In the order of their seats. Whoever played no part is left out. */
  players: z.array(player).min(1).max(12).refine(inSeatOrder),
});
export type MatchRecord = z.infer<typeof matchRecord>;

/** Null for anything that is not a sound record. */
export function readRecord(input: unknown): MatchRecord | null {
  const record = matchRecord.safeParse(input).data;
  if (!record) return null;
  for (const each of record.players) {
    const details =
      each.details === null ? null : CATALOGUE[record.game].details.safeParse(each.details).data;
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

/** Making a format costs a hundred times what using it does, and a file's matches share a few zones. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function newDateFormat(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en-CA", { timeZone });
  } catch {
    return new Intl.DateTimeFormat("en-CA", { timeZone: "UTC" });
  }
}

/** A game night ends at six in the morning, where the table stood. */
function nightOf(at: number, zone: string): string {
  if (dateFormats.size > 500) dateFormats.clear();
  const format = dateFormats.get(zone) ?? newDateFormat(zone);
  dateFormats.set(zone, format);
  return format.format(at - 6 * 3_600_000);
}

/** Stored text and JSON were a record's when they were written, so they are not parsed again. */
export function recordOf(match: StoredMatch, userId: string | null): MatchRecord {
  const { sourceId, game, way, kind, timeZone, options, decidedBy, stoppedEarly } = match;
  const players = match.placings.map(
    ({ seat, name, portrait, bot, place, score, won, first, facts, details, ...placing }, index) => ({
      ...(seat !== index && { seat }),
      name,
      ...(portrait !== null && { portrait }),
      bot,
      you: userId !== null && placing.userId === userId,
      place,
      score,
      won,
      first,
      facts,
      details,
    }),
  );
  return {
    sourceId,
    game,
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
  holders: { userId: string | null; regularId?: string | null }[];
}

export function rowsOf(
  { players, ...record }: MatchRecord,
  { holders, ...filed }: Filed,
): { match: Prisma.MatchCreateManyInput; placings: Prisma.PlacingCreateManyInput[] } {
  const { game, kind, startedAt, timeZone } = record;
  const finishedAt = new Date(record.finishedAt);
  return {
    match: {
      ...record,
      ...filed,
      startedAt: startedAt === null ? null : new Date(startedAt),
      finishedAt,
      night: nightOf(startedAt ?? record.finishedAt, timeZone),
    },
    placings: players.map(({ you: _, details, portrait = null, ...player }, index) => ({
      ...player,
      portrait,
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
