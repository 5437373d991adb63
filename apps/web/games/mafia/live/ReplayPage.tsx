"use client";

import { type Mafia, mafia } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReplayRoute, type SecretsProps } from "@/features/replay/ReplayRoute";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { ROLE_ICONS } from "../pictures";
import { Happenings } from "./Happenings";
import { Match } from "./Match";

/** Everyone who is not a citizen, with their pick in the latest night. */
function Secrets({ state: { roles, nights, options }, nameOf }: SecretsProps<Mafia>): ReactNode {
  const t = useTranslations();
  return (
    <ul className="grid gap-x-6 gap-y-0.5 sm:grid-cols-2 wide:grid-cols-3">
      {[...roles.entries()].map(([seat, role]) => {
        // The first night's picks have no effect, but for an early look by the police.
        const counts = nights.length > 1 || (role === "police" && options.firstNightLook);
        const pick = counts ? (nights.at(-1)?.picks[seat] ?? null) : null;
        return (
          role !== "citizen" && (
            <li key={seat} className="flex items-center gap-1.5 leading-tight">
              <SeatMark seat={seat} />
              {nameOf(seat)}
              <b className={`whitespace-nowrap ${role === "mafia" ? "text-ember" : "text-candle"}`}>
                <Icon name={ROLE_ICONS[role]} /> {t(`games.mafia.roles.${role}`)}
              </b>
              {pick !== null && (
                <span className="text-muted">{t("mafia.card.picks", { name: nameOf(pick) })}</span>
              )}
            </li>
          )
        );
      })}
    </ul>
  );
}

export function ReplayPage(): ReactNode {
  return (
    <ReplayRoute
      module="mafia/digital"
      rules={mafia}
      roundOf={({ nights, days }) => nights.length + days.length}
      {...{ Match, Happenings, Secrets }}
    />
  );
}
