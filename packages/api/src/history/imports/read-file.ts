import { createHash } from "node:crypto";
import { normalizeText } from "@nightkeeper/engine/core";
import {
  instantOf,
  PLAY_LIMITS,
  placesBy,
  readScore,
  scoreMeasure,
  type WonBy,
} from "@nightkeeper/engine/logged";
import type { Narration } from "../../narration/moving";
import { normalizeLines } from "../../plumbing/inputs";
import type { GameRecord } from "../games/games";
import type { PlayLog } from "../play-log";
import type { MatchRecord } from "../record";

// What the readers of every format give, and what those of other apps' have in common.

export type App = "nightkeeper" | "bgStats" | "bgg";

export interface FilePerson {
  name: string;
  /** Their id in the other app, which outlasts a change of name on either side. */
  alias?: string | undefined;
  /** Their seats go by several names that others bear too, so they are nobody in particular. */
  unnamed?: boolean;
}

export interface FileGame extends Omit<GameRecord, "id"> {
  alias?: string | undefined;
}

export interface FilePlay {
  /** Its `game` is a key of the file's games, or one of ours. */
  record: MatchRecord;
  /** By seat, keys of the file's people. */
  people: (string | null)[];
  /** Changes when the play is edited, and not with the zone that it is read in. */
  hash: string;
  /** When that was, as the other app writes it. */
  editedAt?: string;
}

/** Only a play with an unreadable score, or with text that had to be shortened, still comes in. */
export type Reason =
  "date" | "future" | "game" | "players" | "quantity" | "unreadable" | "score" | "shortened";

export interface Problem {
  /** Counted from 1, in the order of the file. */
  row: number;
  game: string;
  date: string;
  reason: Reason;
}

export interface ReadFile {
  app: App;
  /** One play that somebody sent, whose owner is the sender. */
  sent?: boolean;
  /** We wrote it in the other app's format, so it has nothing that the plays here lack. */
  reexported?: boolean;
  games: Map<string, FileGame>;
  people: Map<string, FilePerson>;
  owner: string | null;
  /** The oldest first. */
  plays: FilePlay[];
  problems: Problem[];
  narration?: Narration;
}

export const hashOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 22);

export const clipped = (text: string, max: number): string =>
  normalizeText(normalizeText(text).slice(0, max));

export const positive = (number: number, max = 2 ** 31 - 1): number | undefined =>
  number >= 1 && number <= max ? Math.round(number) : undefined;

export interface ForeignSeat {
  person: string | null;
  score: string;
  won: boolean;
  rank?: number | undefined;
  team?: string | undefined;
  role?: string | undefined;
  first: boolean;
}

export interface ForeignPlay extends Pick<PlayLog, "wonBy" | "ignored" | "dateOnly" | "bggPlayId"> {
  sourceId: string;
  game: string;
  /** On the clocks of wherever it was played: `2026-03-01 21:30:00`. */
  began: string;
  minutes: number | undefined;
  location: string;
  variant: string;
  note: string;
  stoppedEarly: boolean;
  seats: ForeignSeat[];
}

/** The file's zone is not known, so a play may seem to lie up to a day ahead. */
const DAY_MS = 86_400_000;

function startOf(began: string, zone: string): number | Reason {
  const at = /^(19[7-9]|[2-8]\d\d)\d-\d\d-\d\d /.test(began) ? instantOf(began, zone) : Number.NaN;
  // The 30th of February would pass for a day in March.
  if (!(at > 0) || new Date(began.slice(0, 10)).getUTCDate() !== Number(began.slice(8, 10))) return "date";
  return at > Date.now() + DAY_MS ? "future" : at;
}

/** Winners come first, whatever ranks and scores say, as these often disagree with them. */
function placesOf(wonBy: WonBy, seats: ForeignSeat[], scores: (number | null)[]): number[] {
  if (wonBy === "together") return seats.map(() => 1);
  const ranked = seats.every(({ rank, won }) => rank || won);
  return placesBy(
    seats.map(({ won, rank = 0 }, seat) => {
      if (won) return [0, 0];
      const score = wonBy === "highest" || wonBy === "lowest" ? (scores[seat] ?? null) : null;
      return [1, ranked ? rank : scoreMeasure(wonBy, score)];
    }),
  );
}

/** Makes a record of another app's play. `report` is told what is wrong with it, and null means that it is left out. */
export function playOf(
  play: ForeignPlay,
  people: ReadFile["people"],
  timeZone: string,
  report: (reason: Reason) => void,
): FilePlay | null {
  const { sourceId, game, began, minutes, seats, stoppedEarly, wonBy, ignored, dateOnly, bggPlayId } = play;
  const start = seats.length > PLAY_LIMITS.players.max ? "players" : startOf(began, timeZone);
  if (typeof start === "string") {
    report(start);
    return null;
  }
  const scores = seats.map(({ score }) => readScore(score));
  if (seats.some(({ score }, seat) => scores[seat] === null && /[^\s+-]/.test(score))) report("score");
  const labels = [play.location, play.variant, ...seats.map(({ role = "" }) => role)];
  if (play.note.length > PLAY_LIMITS.note || labels.some(({ length }) => length > PLAY_LIMITS.label))
    report("shortened");

  const text = (field: string, typed = ""): Record<string, string> => {
    const kept = clipped(typed, PLAY_LIMITS.label);
    return kept ? { [field]: kept } : {};
  };
  const note = normalizeLines(play.note.slice(0, PLAY_LIMITS.note));
  const places = placesOf(wonBy, seats, scores);
  const record: MatchRecord = {
    ...{
      sourceId,
      game,
      timeZone,
      stoppedEarly,
      way: "companion",
      kind: "imported",
      options: {},
      decidedBy: "score",
    },
    startedAt: minutes ? start : null,
    finishedAt: start + (minutes ?? 0) * 60_000,
    log: {
      ...{ wonBy, ...text("location", play.location), ...text("variant", play.variant) },
      ...{
        ...(note && { note }),
        ...(ignored && { ignored }),
        ...(dateOnly && { dateOnly }),
        ...(bggPlayId && { bggPlayId }),
      },
    },
    players: seats.map(({ person, won, first, team, role }, seat) => ({
      name: people.get(person ?? "")?.name ?? null,
      ...{
        won,
        first,
        place: places[seat] ?? 1,
        score: scores[seat] ?? null,
        ...text("team", team),
        ...text("role", role),
      },
      ...{ bot: null, you: false, facts: {}, details: null },
    })),
  };
  const { finishedAt: _end, startedAt: _start, timeZone: _zone, players, ...rest } = record;
  const unnamed = players.map(({ name: _name, ...player }, seat) => [player, seats[seat]?.person]);
  return { record, people: seats.map(({ person }) => person), hash: hashOf([began, minutes, rest, unnamed]) };
}

export const oldestFirst = (plays: FilePlay[]): FilePlay[] =>
  plays.sort((a, b) => a.record.finishedAt - b.record.finishedAt);
