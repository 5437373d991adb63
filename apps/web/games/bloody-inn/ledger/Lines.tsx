import {
  amendedBy,
  checkAmendable,
  closingLines,
  type LedgerView,
  standingEntries,
} from "@nightkeeper/engine/bloody-inn";
import { itemAt, range, type Seat, type Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { IconButton } from "@/ui/Button";
import { SeatMark } from "@/ui/SeatMark";
import { francs } from "../francs";
import { Payments } from "../Payments";
import { useDescribe, useLineText } from "./useDescribe";

interface Props {
  view: LedgerView;
  corrected?: Standing[] | undefined;
  nameOf(seat: Seat): string;
  /** Shows only so many of the latest. */
  latest?: number;
  onAmend?(line: number): void;
}

/** The ledger, newest first. What was undone or corrected stays, struck through. */
export function Lines({ view, corrected, nameOf, latest, onAmend }: Props): ReactNode {
  const t = useTranslations("ledger");
  const describe = useDescribe(nameOf);
  const lineText = useLineText(view.lines, nameOf);
  const { lines, postings, book } = view;
  const [entries, amendments] = [standingEntries(lines), amendedBy(lines)];
  const closing = closingLines(book, corrected);

  return (
    <ol aria-label={t("title")} className="flex flex-col divide-y divide-line/60">
      {closing.length > 0 && (
        <li className="flex flex-col gap-1 py-2 pl-11 leading-snug">
          <span className="font-semibold">{t("closing.title")}</span>
          {closing.map(({ seat, reason, francs: change, total }) => (
            <span key={`${seat} ${reason}`} className="flex flex-wrap items-center gap-x-2 text-sm">
              <span className="flex items-center gap-2">
                <SeatMark seat={seat} />
                <span>
                  {nameOf(seat)} · {t(`closing.${reason}`)}
                </span>
              </span>
              <b className={change < 0 ? "text-ember" : "text-candle"}>{signed(change)}F</b>
              <span className="ml-auto text-muted">→ {francs(total)}</span>
            </span>
          ))}
        </li>
      )}
      {range(lines.length, 1)
        .reverse()
        .slice(0, latest)
        .map((number) => {
          const line = itemAt(lines, number - 1);
          const { undone, day } = line;
          const standing = entries[number - 1];
          const posting = postings[number - 1];
          const amendment = amendments.get(number) ?? 0;
          const words = lineText(line);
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
                      {undone
                        ? t("lines.undone")
                        : t(standing ? "lines.amendedBy" : "lines.struckBy", { line: amendment })}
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

/** The last few lines, fading out at the end of whatever room there is. */
export function LatestLines({
  className,
  ...props
}: Pick<Props, "view" | "nameOf"> & { className: string }): ReactNode {
  return (
    <div className={`relative grow overflow-hidden mask-b-from-80% wide:col-start-2 ${className}`}>
      <div className="absolute inset-0">
        <Lines {...props} latest={6} />
      </div>
    </div>
  );
}
