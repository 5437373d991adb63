import { checkAmendable, type LedgerView, standingEntry } from "@nightkeeper/engine/bloody-inn";
import { itemAt, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "@/ui/Button";
import { Payments } from "../Payments";
import { useDescribe } from "./useDescribe";

interface Props {
  view: LedgerView;
  nameOf(seat: Seat): string;
  /** Shows only so many of the latest. */
  latest?: number;
  onAmend?(line: number): void;
}

/** The ledger, newest first. What was undone or corrected stays, struck through. */
export function Lines({ view, nameOf, latest, onAmend }: Props): ReactNode {
  const t = useTranslations("ledger");
  const describe = useDescribe(nameOf);
  const { lines, postings, book } = view;

  return (
    <ol aria-label={t("title")} className="flex flex-col divide-y divide-line/60">
      {range(lines.length, 1)
        .reverse()
        .slice(0, latest)
        .map((number) => {
          const { entry, amends, undone, day } = itemAt(lines, number - 1);
          const standing = standingEntry(lines, number);
          const posting = postings[number - 1];
          const amendment = lines.findLastIndex((line) => line.amends === number && !line.undone) + 1;
          const words =
            amends === null
              ? entry && describe(entry)
              : entry
                ? `${t("lines.amend", { line: amends })}: ${describe(entry)}`
                : t("lines.strike", { line: amends });
          return (
            <li key={number} className="flex items-start gap-2 py-2">
              <span className="w-9 shrink-0 text-xs leading-tight text-muted">
                <b className="block text-base">{number}</b>
                {t("day", { day: posting?.day ?? day })}
              </span>
              <span className="flex min-w-0 grow flex-col gap-1 leading-snug">
                <span className="font-semibold">
                  {undone || amendment > 0 ? <s className="text-muted">{words}</s> : words}{" "}
                  {(undone || amendment > 0) && (
                    <span className="text-sm text-candle">
                      {undone ? t("lines.undone") : t("lines.amendedBy", { line: amendment })}
                    </span>
                  )}
                </span>
                {amendment > 0 && standing && <span className="font-semibold">{describe(standing)}</span>}
                <Payments payments={posting?.payments ?? []} nameOf={nameOf} />
                {posting?.leaving?.map(
                  (count, seat) =>
                    count > 0 && (
                      <span key={nameOf(seat)} className="text-sm text-ember">
                        {t("morning.leaving", { name: nameOf(seat), count })}
                      </span>
                    ),
                )}
              </span>
              {onAmend && !checkAmendable(lines, number) && (
                <IconButton
                  icon="edit"
                  label={t("amend.title", { line: number })}
                  onClick={() => onAmend(number)}
                />
              )}
            </li>
          );
        })}
      {lines.length < (latest ?? Infinity) && (
        <li className="py-2 text-sm text-muted">{t("lines.opening", { cash: book.rules.startingCash })}</li>
      )}
    </ol>
  );
}
