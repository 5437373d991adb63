"use client";

import { handOf, isTrue, type LastNight, lastNight, roleIn } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReplayRoute, type SecretsProps } from "@/features/replay/ReplayRoute";
import { signed } from "@/i18n/numbers";
import { SeatMark } from "@/ui/SeatMark";
import { Chips } from "../show/Chips";
import { useClaimText } from "../useClaimText";
import { Happenings } from "./Happenings";
import { Match } from "./Match";

function Secrets({ state, nameOf }: SecretsProps<LastNight>): ReactNode {
  const t = useTranslations("lastNightLive.secrets");
  const roles = useTranslations("lastNight.cards.described");
  const { cardsText } = useClaimText(nameOf);
  const { seated, missing, rounds } = state.case;
  const round = rounds.at(-1);
  const cards = (list: number[]): ReactNode => (
    <td>
      <span className="sr-only">{cardsText(list)}</span>
      <Chips cards={list} className="text-[0.9em]" />
    </td>
  );
  return (
    <table className="w-full max-w-2xl text-left leading-tight [&_td]:py-px">
      <caption className="text-left font-bold text-candle">{t("missing", { card: missing })}</caption>
      <thead className="text-xs text-muted *:*:font-normal">
        <tr>
          {(["who", "hand", "placed", "points"] as const).map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seated.map((seat) => {
          const holder = round?.holders.find((each) => each.seat === seat);
          const role = roleIn(state.case, seat);
          const lied =
            holder &&
            round?.claims.some((made) => made.seat === seat && isTrue(made.claim, holder) === false);
          return (
            <tr key={seat}>
              <th scope="row" className="w-1/2 max-w-0 pr-2 font-normal">
                <span className="flex items-center gap-1 whitespace-nowrap">
                  <SeatMark seat={seat} className="size-[1.4em]" />
                  <span className="truncate">{nameOf(seat)}</span>
                  {role !== "witness" && (
                    <b className={role === "culprit" ? "text-ember" : "text-candle"}>{roles(role)}</b>
                  )}
                  {lied && <b className="rounded bg-blood px-1 text-xs text-white">{t("lied")}</b>}
                </span>
              </th>
              {cards(holder ? handOf(holder) : [])}
              {cards(holder && holder.placed !== null ? [holder.placed] : [])}
              <td className="tabular-nums">{state.players[seat]?.pointCards.map(signed).join(" ")}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ReplayPage(): ReactNode {
  return (
    <ReplayRoute
      module="last-night/digital"
      rules={lastNight}
      roundOf={({ closedCases, case: open }) => `${closedCases.length} ${open.rounds.length}`}
      {...{ Match, Happenings, Secrets }}
    />
  );
}
