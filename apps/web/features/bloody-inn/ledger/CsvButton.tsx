import { type LedgerView, standingEntry, wealthOf } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CsvRow } from "@/lib/csv";
import { DownloadButton } from "@/ui/DownloadButton";
import { useDescribe } from "./useDescribe";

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

/** One row for each payment, so that a player's changes add up to their balance. */
export function CsvButton({ view, nameOf }: { view: LedgerView; nameOf(seat: Seat): string }): ReactNode {
  const t = useTranslations("ledger");
  const inn = useTranslations("bloodyInn");
  const describe = useDescribe(nameOf);
  const { lines, postings, book } = view;

  const rows = (): CsvRow[] => {
    const start = { cash: book.rules.startingCash, checks: 1 };
    const opening = book.players.map(
      (_, seat): CsvRow => [
        0,
        1,
        t("csv.opening"),
        "",
        nameOf(seat),
        "",
        start.cash,
        start.checks,
        0,
        start.cash,
        start.checks,
        wealthOf(start),
      ],
    );
    const entered = lines.flatMap(({ entry, amends, undone, day }, index): CsvRow[] => {
      const standing = standingEntry(lines, index + 1);
      const posting = postings[index];
      const amendment = lines.findLastIndex((line) => line.amends === index + 1 && !line.undone) + 1;
      const status = [
        undone && t("lines.undone"),
        amends !== null && t(entry ? "lines.amend" : "lines.strike", { line: amends }),
        amendment > 0 && entry && `${t("lines.amendedBy", { line: amendment })} (${describe(entry)})`,
      ]
        .filter(Boolean)
        .join(" · ");
      const shown = standing ?? entry;
      const head = [index + 1, posting?.day ?? day, shown && describe(shown), status];
      if (!posting?.payments.length)
        return [
          [...head, shown && "seat" in shown ? nameOf(shown.seat) : "", ...COLUMNS.slice(5).map(() => null)],
        ];
      return posting.payments.map(({ seat, reason, cash, checks, lost, balance }) => [
        ...head,
        nameOf(seat),
        inn(`reasons.${reason}`),
        cash,
        checks,
        lost,
        balance.cash,
        balance.checks,
        wealthOf(balance),
      ]);
    });
    return [COLUMNS.map((column) => t(`csv.${column}`)), ...opening, ...entered];
  };

  return (
    <DownloadButton
      fileName="bloody-inn-ledger.csv"
      contents={async () => (await import("@/lib/csv")).toCsv(rows())}
    >
      {t("csv.download")}
    </DownloadButton>
  );
}
