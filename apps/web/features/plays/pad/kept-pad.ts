import type { Portrait } from "@nightkeeper/engine/core";
import { type Outcome, type Pad, PLAY_LIMITS, type SheetRow, totalsOf } from "@nightkeeper/engine/logged";
import { type ChosenGame, known } from "../known";
import { blankDraft, blankRow, type PlayDraft, withTeams } from "../play-draft";

/** A score pad as its device keeps it. Stored by users' browsers, so its format only ever grows. */
export interface KeptPad {
  id: string;
  game: ChosenGame;
  players: { name: string; portrait: Portrait }[];
  /** Without labels it goes by rounds. */
  rows: SheetRow[];
  first: number | null;
  startedAt: number;
  /** When a score was last written, which is when the game ended. */
  writtenAt: number;
  /** The form that ends it, while that is open. */
  ending?: PlayDraft | undefined;
  /** That form as it was left, after going back to the pad. */
  left?: PlayDraft | undefined;
}

export const isByRounds = ({ rows }: Pick<Pad, "rows">): boolean => rows.every(({ label }) => label === "");

export const isBlank = ({ cells }: SheetRow): boolean => cells.every((cell) => cell.trim() === "");

export const blankSheetRow = (label: string, seats: number): SheetRow => ({
  label,
  cells: Array(seats).fill(""),
});

/** By rounds, there is always a blank one to go on in. */
export function withCell(
  pad: KeptPad,
  at: { row: number; seat: number },
  text: string,
  now: number,
): KeptPad {
  const rows = pad.rows.map((row, index) =>
    index === at.row ? { ...row, cells: row.cells.with(at.seat, text) } : row,
  );
  const grows = isByRounds(pad) && rows.length < PLAY_LIMITS.rows && !rows.slice(-1).every(isBlank);
  return { ...pad, writtenAt: now, rows: grows ? [...rows, blankSheetRow("", pad.players.length)] : rows };
}

export const shownPad = (
  { game, players, rows, first }: KeptPad,
  outcomes: Outcome[] | null = null,
): Pad => ({
  ...{ title: game.name, wonBy: game.wonBy, players, rows, first, outcomes },
});

/** The play that the pad has become. Of a form that was left, all stays that the scores do not decide. */
export function draftOfPad(pad: KeptPad, timeZone: string): PlayDraft {
  const { id, game, players, first, startedAt, writtenAt } = pad;
  const byRounds = isByRounds(pad);
  const totals = totalsOf(pad.rows, players.length);
  const rows = players.map(({ name, portrait }, seat) => {
    const { team = "", role = "" } = pad.left?.rows.find((row) => row.name === name) ?? {};
    return {
      ...blankRow(name),
      portrait,
      team,
      role,
      first: seat === first,
      score: String(totals[seat] ?? ""),
    };
  });
  return {
    ...{
      ...(pad.left ?? blankDraft(id, [])),
      wonBy: game.wonBy,
      namedAt: startedAt,
      ended: { at: writtenAt, timeZone },
    },
    game: { ...game, categories: byRounds ? [] : pad.rows.map(({ label }) => label) },
    rows: game.wonBy === "teams" ? withTeams(rows, known.get().teams) : rows,
    minutes: String(Math.min(99_999, Math.round((writtenAt - startedAt) / 60_000)) || ""),
    sheet: byRounds ? pad.rows.slice(0, pad.rows.findLastIndex((row) => !isBlank(row)) + 1) : pad.rows,
  };
}
