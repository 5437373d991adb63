import { itemAt } from "@nightkeeper/engine/core";
import { isScored, outcomesOf, totalsOf } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { withTrueMinus } from "@/i18n/numbers";
import { isBlank, type KeptPad } from "./kept-pad";

const COLUMNS_ON_A_PHONE = 5;
const MOST_SHOWN = 8;

/** The best totals, where a phone has no room for every column. */
export function Leaders({ pad: { players, rows, game } }: { pad: KeptPad }): ReactNode {
  const t = useTranslations("common");
  if (players.length <= COLUMNS_ON_A_PHONE || !isScored(game.wonBy) || rows.every(isBlank)) return null;
  const totals = totalsOf(rows, players.length).map((score) => ({ score }));
  const standings = outcomesOf(game.wonBy, totals)
    .map((outcome, seat) => ({ ...outcome, ...itemAt(totals, seat), name: itemAt(players, seat).name }))
    .sort((a, b) => a.place - b.place);
  return (
    <ol aria-label={t("standings")} className="panel columns-2 gap-4 px-3 py-1.5 text-sm sm:hidden">
      {standings.slice(0, MOST_SHOWN).map(({ name, place, score, won }) => (
        <li key={name} className={`flex gap-2 tabular-nums ${won ? "text-candle" : ""}`}>
          <span className="text-muted">{place}</span>
          <span className="grow truncate">{name}</span>
          <b>{withTrueMinus(score ?? 0)}</b>
        </li>
      ))}
    </ol>
  );
}
