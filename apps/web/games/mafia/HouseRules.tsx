import { SELF_SAVES, TALK_SECONDS, type TownOptions } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { formatSeconds } from "@/ui/Countdown";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";

interface Props {
  options: TownOptions;
  onChange(change: Partial<TownOptions>): void;
}

export function HouseRules({ options, onChange }: Props): ReactNode {
  const t = useTranslations("mafia.options");
  return (
    <>
      <Choice
        legend={t("selfSave")}
        options={SELF_SAVES.map((value) => ({ value, label: t(`selfSaves.${value}`) }))}
        value={options.selfSave}
        onChange={(selfSave) => onChange({ selfSave })}
      />
      <Toggle
        label={t("revealDead")}
        checked={options.revealDead}
        onChange={(revealDead) => onChange({ revealDead })}
      />
      <Toggle
        label={t("firstNightLook")}
        checked={options.firstNightLook}
        onChange={(firstNightLook) => onChange({ firstNightLook })}
      />
      <Stepper
        label={t("talkSeconds")}
        value={options.talkSeconds}
        {...TALK_SECONDS}
        step={30}
        format={formatSeconds}
        onChange={(talkSeconds) => onChange({ talkSeconds })}
      />
    </>
  );
}
