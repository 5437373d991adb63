"use client";

import { type DigitalOptions, NIGHT_SECONDS, USUAL_LINE_UP, USUAL_TOWN } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LiveGame, OptionsFormProps } from "@/features/live/game";
import { LiveRoute } from "@/features/live/LiveRoute";
import { Preference } from "@/storage/preference";
import { formatSeconds } from "@/ui/Countdown";
import { Stepper } from "@/ui/Stepper";
import { HouseRules } from "../HouseRules";
import { LineUpForm, LineUpSummary } from "../LineUp";
import { Match } from "./Match";
import { useOptionText } from "./useOptionText";

const GAME: LiveGame<"mafia/digital"> = {
  module: "mafia/digital",
  options: new Preference<DigitalOptions>("mafia.live", { ...USUAL_TOWN, nightSeconds: 25 }),
  // The last table's line-up was for the people who were at it. Bots need no time to agree.
  freshOptions: (alone) => ({ ...USUAL_LINE_UP, ...(alone && { nightSeconds: 15 }) }),
  OptionsForm,
  lineUp: { Form: LineUpForm, Summary: LineUpSummary },
  useOptionText,
  botsForOne: 6,
  Match,
};

function OptionsForm({ options, onChange }: OptionsFormProps<"mafia/digital">): ReactNode {
  const t = useTranslations("mafiaLive");
  return (
    <>
      <HouseRules options={options} onChange={onChange} />
      <Stepper
        label={t("nightSeconds")}
        value={options.nightSeconds}
        {...NIGHT_SECONDS}
        step={5}
        format={formatSeconds}
        onChange={(nightSeconds) => onChange({ nightSeconds })}
      />
      <p className="-mt-1 text-sm text-muted">{t("nightHint")}</p>
    </>
  );
}

export function LivePage(): ReactNode {
  return <LiveRoute game={GAME} />;
}
