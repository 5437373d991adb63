"use client";

import { type BloodyInn, bloodyInn, faceOf } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ReplayRoute, type SecretsProps } from "@/features/replay/ReplayRoute";
import { GuestCard } from "../GuestCard";
import { Happenings } from "./Log";
import { Match } from "./Match";

/** Only the deck's order is ever hidden. */
function Secrets({ state: { inn } }: SecretsProps<BloodyInn>): ReactNode {
  const t = useTranslations("bloodyInnLive");
  return (
    <>
      <p className="text-candle">{t(inn.deck.length > 0 ? "secrets" : "secretsNone")}</p>
      <ol
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t("secrets")}
        className="relative flex gap-1 overflow-x-auto pt-1 empty:hidden"
      >
        {inn.deck.toReversed().map((card) => (
          <li key={card} className="w-11 shrink-0">
            <GuestCard name={faceOf(card).name} palette={inn.options.ruleSet} />
          </li>
        ))}
      </ol>
    </>
  );
}

export function ReplayPage(): ReactNode {
  return (
    <ReplayRoute
      module="bloody-inn/digital"
      rules={bloodyInn}
      roundOf={({ inn }) => inn.day}
      {...{ Match, Happenings, Secrets }}
    />
  );
}
