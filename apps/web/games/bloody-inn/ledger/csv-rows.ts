import {
  amendedBy,
  closingLines,
  type Entry,
  type LedgerView,
  playerAt,
  standingEntries,
  wealthOf,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat, Standing } from "@nightkeeper/engine/core";
import type { useTranslations } from "next-intl";
import type { CsvRow } from "@/files/csv";

const COLUMNS = [
  "line",
  "day",
  "entry",
  "status",
  "player",
  "reason",
  "cashChange",
  "checksChange",
  "lost",
  "cash",
  "checks",
  "total",
] as const;

interface Words {
  t: ReturnType<typeof useTranslations<"ledger">>;
  inn: ReturnType<typeof useTranslations<"bloodyInn">>;
  describe(entry: Entry): string;
  nameOf(seat: Seat): string;
}

/** One row for each payment, so that a player's changes add up to their balance, and at the end to their score. */
export function csvRows(
  { lines, postings, book }: LedgerView,
  corrected: Standing[] | undefined,
  { t, inn, describe, nameOf }: Words,
): CsvRow[] {
  const start = { cash: book.rules.startingCash, checks: 1 };
  const opening = book.players.map(
    (_, seat): CsvRow => [
      ...[0, 1, t("csv.opening"), "", nameOf(seat), ""],
      ...[start.cash, start.checks, 0, start.cash, start.checks, wealthOf(start)],
    ],
  );

  const [standing, amendments] = [standingEntries(lines), amendedBy(lines)];
  const entered = lines.flatMap(({ entry, amends, undone, day, by }, index): CsvRow[] => {
    const posting = postings[index];
    const amendment = amendments.get(index + 1);
    const status = [
      undone && t("lines.undone"),
      by !== undefined && t("lines.by", { name: nameOf(by) }),
      amends !== null && t(entry ? "lines.amend" : "lines.strike", { line: amends }),
      amendment &&
        entry &&
        `${t(standing[index] ? "lines.amendedBy" : "lines.struckBy", { line: amendment })} (${describe(entry)})`,
    ]
      .filter(Boolean)
      .join(" · ");
    const shown = standing[index] ?? entry;
    const head = [index + 1, posting?.day ?? day, shown && describe(shown), status];
    if (!posting?.payments.length)
      return [
        [...head, shown && "seat" in shown ? nameOf(shown.seat) : "", ...COLUMNS.slice(5).map(() => null)],
      ];
    return posting.payments.map(({ seat, reason, cash, checks, lost, balance }) => [
      ...[...head, nameOf(seat), inn(`reasons.${reason}`)],
      ...[cash, checks, lost, balance.cash, balance.checks, wealthOf(balance)],
    ]);
  });

  // These come off the cash, even past 0, so that the columns still add up.
  const closing = closingLines(book, corrected).map(({ seat, reason, francs, total }): CsvRow => {
    const { checks } = playerAt(book, seat);
    return [
      ...[null, book.day, t("closing.title"), "", nameOf(seat), t(`closing.${reason}`)],
      ...[francs, 0, 0, total - wealthOf({ cash: 0, checks }), checks, total],
    ];
  });
  return [COLUMNS.map((column) => t(`csv.${column}`)), ...opening, ...entered, ...closing];
}
