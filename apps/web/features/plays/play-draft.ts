import type { PlayInput, ShownMatch } from "@nightkeeper/api";
import {
  checkNames,
  checkPlayerCount,
  normalizeText,
  type Portrait,
  type Refusal,
  refuse,
} from "@nightkeeper/engine/core";
import {
  instantOf,
  isScored,
  isUnreadable,
  localTime,
  type Outcome,
  outcomesOf,
  PLAY_LIMITS,
  readScore,
  roundScore,
  type SheetRow,
  totalOf,
  type WonBy,
} from "@nightkeeper/engine/logged";
import type { ChosenGame } from "./known";

export interface PlayerRow {
  /** Null for someone whose name is not kept. */
  name: string | null;
  portrait?: Portrait | undefined;
  score: string;
  won: boolean;
  rank: number | null;
  team: string;
  role: string;
  first: boolean;
}

/** A play as its form holds it. */
export interface PlayDraft {
  /** Makes sending it again harmless. */
  id: string;
  game: ChosenGame | null;
  wonBy: WonBy;
  rows: PlayerRow[];
  /** Whether a play against the game was lost. It is not assumed. */
  lost: boolean;
  /** It has no winner, whatever its scores say. */
  undecided?: boolean | undefined;
  /** When its names were put on it, if that was before it is saved. */
  namedAt?: number | undefined;
  /** A time as it was first given. Without one, the play ended when it is saved. */
  ended?: { at: number; timeZone: string; dateOnly?: boolean | undefined };
  /** As a `datetime-local` field holds it, once it has been changed. */
  when: string | null;
  minutes: string;
  location: string;
  variant: string;
  note: string;
  ignored: boolean;
  sheet?: SheetRow[] | undefined;
}

const CORRECTION = "±";

export const blankRow = (name: string | null): PlayerRow => ({
  ...{ name, score: "", won: false, rank: null, team: "", role: "", first: false },
});

export const blankDraft = (id: string, names: string[]): PlayDraft => ({
  ...{ id, game: null, wonBy: "highest", rows: names.map(blankRow), lost: false, when: null },
  ...{ minutes: "", location: "", variant: "", note: "", ignored: false },
});

/** Rows with no team take last time's, or else the smaller of two. */
export function withTeams(rows: PlayerRow[], lastTime: [string, string][] = []): PlayerRow[] {
  const drawn = rows.map((row) => ({
    ...row,
    team: row.team || (lastTime.find(([name]) => name === row.name)?.[1] ?? ""),
  }));
  const sizeOf = (team: string): number => drawn.filter((row) => row.team === team).length;
  for (const row of drawn) row.team ||= sizeOf("B") < sizeOf("A") ? "B" : "A";
  return drawn;
}

const entriesOf = ({
  rows,
}: Pick<PlayDraft, "rows">): (Omit<PlayerRow, "score"> & { score: number | null })[] =>
  rows.map((row) => ({ ...row, score: readScore(row.score) }));

export const outcomesOfDraft = (draft: Pick<PlayDraft, "rows" | "wonBy" | "undecided">): Outcome[] =>
  outcomesOf(draft.wonBy, entriesOf(draft), draft.undecided);

export const wallClock = (at: number, timeZone: string): string =>
  localTime(at, timeZone).replace(" ", "T").slice(0, 16);

export function draftOfInput({
  finishedAt,
  timeZone,
  dateOnly,
  players,
  minutes,
  ...play
}: PlayInput): PlayDraft {
  const { id, wonBy, location = "", variant = "", note = "", ignored = false, sheet } = play;
  return {
    ...{ id, wonBy, location, variant, note, ignored, sheet, when: null, minutes: String(minutes ?? "") },
    game: { ...play.game, wonBy },
    undecided: play.undecided,
    namedAt: play.namedAt,
    lost: !players.some(({ won }) => won),
    ended: { at: finishedAt, timeZone, dateOnly },
    rows: players.map(
      ({ name, portrait, score, won = false, rank = null, team = "", role = "", first = false }) => ({
        ...{ name, portrait, won, rank, team, role, first, score: String(score ?? "") },
      }),
    ),
  };
}

/** Winners are named, and places given, only where the scores do not say the same. So a changed score changes the result. */
export function draftOfMatch(match: ShownMatch, game: ChosenGame): PlayDraft {
  const { id, finishedAt, startedAt, timeZone, players, log = { wonBy: "highest" } } = match;
  const hasOrder = players.some(({ place, score }) => place > 1 || (score !== null && isScored(log.wonBy)));
  const undecided = hasOrder && !players.some(({ won }) => won);
  const follows = (entries: Parameters<typeof outcomesOf>[1]): boolean =>
    outcomesOf(log.wonBy, entries, undecided).every(
      ({ place, won }, seat) => place === players[seat]?.place && won === players[seat].won,
    );
  const plain = players.map((player) => ({ ...player, won: isScored(log.wonBy) ? false : player.won }));
  const ranked = plain.map((player) => ({ ...player, rank: player.place }));
  return draftOfInput({
    ...{ ...log, id, game, undecided, finishedAt, timeZone },
    minutes: startedAt === null ? undefined : Math.round((finishedAt - startedAt) / 60_000),
    players: [plain, ranked].find(follows) ?? players.map((player) => ({ ...player, rank: player.place })),
  });
}

function check(draft: PlayDraft): Refusal | null {
  const { rows, wonBy, lost, minutes, note, sheet = [] } = draft;
  if (rows.length === 0) return refuse("nobodyPlayed");
  const cells = [...rows.map(({ score }) => score), ...sheet.flatMap((row) => row.cells)];
  if (cells.some(isUnreadable)) return refuse("notASum");
  if (wonBy === "together" && !lost && !rows.some(({ won }) => won)) return refuse("wonOrLost");
  if (!/^\d{0,5}$/.test(normalizeText(minutes))) return refuse("notMinutes");
  if (note.length > PLAY_LIMITS.note) return refuse("textTooLong", { max: PLAY_LIMITS.note });
  return (
    checkPlayerCount(rows.length, PLAY_LIMITS.players) ??
    checkNames(
      rows.flatMap(({ name }) => name ?? []),
      PLAY_LIMITS.name,
    )
  );
}

const text = <Field extends string>(field: Field, typed: string): { [Name in Field]?: string } =>
  // A computed key is typed as any string.
  typed.trim() === "" ? {} : ({ [field]: typed } as Record<Field, string>);

/** A total that was typed over gets a row for the difference, so that the sheet still adds up. */
function addingUp(sheet: SheetRow[], scores: (number | null)[]): SheetRow[] {
  const written = sheet.filter(({ label }) => label !== CORRECTION);
  const gaps = scores.map((score, seat) =>
    score === null ? 0 : roundScore(score - (totalOf(written, seat) ?? 0)),
  );
  const fits = gaps.some(Boolean) && written.length < PLAY_LIMITS.rows;
  return fits ? [...written, { label: CORRECTION, cells: gaps.map((gap) => String(gap || "")) }] : written;
}

export function inputOfDraft(draft: PlayDraft, now: number, deviceZone: string): PlayInput | Refusal {
  const { id, game, wonBy, when, ended, ignored, sheet } = draft;
  if (!game) return refuse("gameNameEmpty");
  const timeZone = ended?.timeZone ?? deviceZone;
  const finishedAt = when === null ? (ended?.at ?? now) : instantOf(when, timeZone);
  const refusal = finishedAt > 0 ? check(draft) : refuse("notADate");
  if (refusal) return refusal;
  const minutes = Number(normalizeText(draft.minutes));
  const together = wonBy === "together" && draft.rows.some(({ won }) => won);
  return {
    ...{
      id,
      wonBy,
      finishedAt,
      timeZone,
      ...(minutes > 0 && { minutes }),
      ...(ignored && { ignored }),
      ...(sheet && {
        sheet: addingUp(
          sheet,
          entriesOf(draft).map(({ score }) => score),
        ),
      }),
      ...(draft.undecided && { undecided: true }),
      namedAt: draft.namedAt ?? now,
    },
    game: {
      name: game.name,
      ...(game.ours && { ours: game.ours }),
      ...(game.categories && sheet && { categories: game.categories }),
    },
    ...(ended?.dateOnly && when === null && { dateOnly: true }),
    ...{
      ...text("location", draft.location),
      ...text("variant", draft.variant),
      ...text("note", draft.note),
    },
    players: entriesOf(draft).map(({ team, role, portrait, won, ...entry }) => ({
      ...{
        ...entry,
        won: together || won,
        ...text("role", role),
        ...(wonBy === "teams" && text("team", team)),
      },
      ...(portrait !== undefined && { portrait }),
    })),
  };
}
