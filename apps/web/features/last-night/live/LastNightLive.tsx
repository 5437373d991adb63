"use client";

import { type DigitalOptions, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Preference } from "@/lib/preference";
import { useSafeToReload } from "@/lib/useSafeToReload";
import { Toggle } from "@/ui/Toggle";
import type { LiveGame } from "../../live/game";
import { LiveRoute } from "../../live/LiveRoute";
import { MatchOptionsForm } from "../MatchOptionsForm";
import { Match } from "./Match";
import type { Table } from "./table";
import { useOptionText } from "./useOptionText";

const GAME: LiveGame<DigitalOptions> = {
  module: "last-night/digital",
  game: "last-night",
  options: new Preference<DigitalOptions>("last-night.live", {
    ...STANDARD_MATCH,
    recap: true,
  } as DigitalOptions),
  OptionsForm,
  useOptionText,
  botsForOne: 4,
  // The route shows it only for a table of this module that has begun.
  Match: ({ live }) => <GuardedMatch live={live as Table} />,
};

/** An upgrade waits for the case to end, as a reload could cost a glimpse of a secret or a timed step. */
function GuardedMatch({ live }: { live: Table }): ReactNode {
  const { step } = live.game.view;
  useSafeToReload(step === "betweenCases" || step === "over");
  return <Match live={live} />;
}

function OptionsForm({
  options,
  onChange,
}: {
  options: DigitalOptions;
  onChange(change: Partial<DigitalOptions>): void;
}): ReactNode {
  const t = useTranslations("lastNightLive.recap");
  return (
    <>
      <MatchOptionsForm
        options={options}
        physical={false}
        onChange={(change) => onChange(change as Partial<DigitalOptions>)}
      />
      <Toggle
        label={t("option")}
        hint={t("optionHint")}
        checked={options.recap}
        onChange={(recap) => onChange({ recap })}
      />
    </>
  );
}

export function LastNightLive(): ReactNode {
  return <LiveRoute game={GAME} />;
}
