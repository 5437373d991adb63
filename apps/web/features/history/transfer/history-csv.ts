import type { MatchRecord } from "@nightkeeper/api";
import { localTime } from "@nightkeeper/engine/logged";
import type { CsvRow } from "@/files/csv";
import { minutesOf } from "../words";

export interface CsvWords {
  columns: string[];
  /** For what only logged plays and games of sides have. A history without any is written without these. */
  loggedColumns: string[];
  about(match: MatchRecord): [game: string, way: string, kind: string, wonBy: string];
  roleOf?(game: string, role: string): string;
  nameOf(player: MatchRecord["players"][number], match: MatchRecord): string;
}

/** A row for each player of each match. */
export function historyRows(matches: MatchRecord[], words: CsvWords): CsvRow[] {
  const hasLogged = matches.some(({ log, players }) => log || players.some(({ team }) => team));
  const rows = matches.flatMap((match, index) => {
    const { log, about } = match;
    const [game, way, kind, wonBy] = words.about(match);
    const ended = localTime(match.finishedAt, match.timeZone).slice(0, log?.dateOnly ? 10 : undefined);
    return match.players.map((player, seat): CsvRow => {
      const { place, score, won, you, team = null, role = null, first } = player;
      const sheet = log?.sheet
        ?.map(({ label, cells }, row) => `${label || row + 1}: ${cells[seat] ?? ""}`)
        .join("; ");
      const logged = [
        ...[team, role].map((word) => word && (words.roleOf?.(match.game, word) ?? word)),
        Number(first),
        wonBy,
        about?.bggId,
        log?.location,
        log?.variant,
        log?.note,
        Number(!log?.ignored),
        sheet,
      ];
      return [
        ...[index + 1, ended, game, way, kind, minutesOf(match)],
        ...[words.nameOf(player, match), place, score, Number(won), Number(you)],
        ...(hasLogged ? logged.map((cell) => cell ?? null) : []),
      ];
    });
  });
  return [[...words.columns, ...(hasLogged ? words.loggedColumns : [])], ...rows];
}
