"use client";

import { type DigitalOptions, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import type { LiveGame } from "@/features/live/game";
import { LiveRoute } from "@/features/live/LiveRoute";
import { Preference } from "@/storage/preference";
import { Toggle } from "@/ui/Toggle";
import { MatchOptionsForm } from "../MatchOptionsForm";
import { RevealWarning } from "../RevealWarning";
import type { LiveMatch } from "./live-match";
import { Match } from "./Match";
import { useOptionText } from "./useOptionText";

const GAME: LiveGame<"last-night/digital"> = {
  module: "last-night/digital",
  options: new Preference<DigitalOptions>("last-night.live", {
    ...STANDARD_MATCH,
    roundLimit: "standard",
    recap: true,
  }),
  OptionsForm,
  useOptionText,
  botsForOne: 4,
  Match: GuardedMatch,
};

/** An upgrade waits for the case to end, as a reload could cost a glimpse of a secret or a timed step. */
function GuardedMatch({ live }: { live: LiveMatch }): ReactNode {
  const { step } = live.game.view;
  useSafeToReload(step === "betweenCases" || step === "over");
  return <Match live={live} />;
}

function OptionsForm({
  options,
  players,
  onChange,
}: {
  options: DigitalOptions;
  players: number;
  onChange(change: Partial<DigitalOptions>): void;
}): ReactNode {
  const t = useTranslations("lastNightLive.recap");
  return (
    <>
      <MatchOptionsForm
        options={options}
        physical={false}
        onChange={({ roundLimit, ...switches }) =>
          onChange(roundLimit && roundLimit !== "none" ? { roundLimit } : switches)
        }
      />
      <RevealWarning options={options} players={players} />
      <Toggle
        label={t("option")}
        hint={t("optionHint")}
        checked={options.recap}
        onChange={(recap) => onChange({ recap })}
      />
    </>
  );
}

export function LivePage(): ReactNode {
  return <LiveRoute game={GAME} />;
}
