import { MATCH_SWITCHES, MAX_ROUND_LIMIT, type MatchOptions } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";

interface Props {
  options: MatchOptions;
  /** Only a physical table may play without a round limit. */
  physical: boolean;
  onChange(change: Partial<MatchOptions>): void;
}

const FIRST_OWN_LIMIT = 4;

export function MatchOptionsForm({ options, physical, onChange }: Props): ReactNode {
  const t = useTranslations("lastNight.options");
  const { roundLimit } = options;
  const limits = physical ? (["standard", "own", "none"] as const) : (["standard", "own"] as const);
  return (
    <>
      {MATCH_SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(name)}
          hint={t(`${name}Hint`)}
          checked={options[name]}
          onChange={(on) => onChange({ [name]: on })}
        />
      ))}
      <Choice
        legend={t("roundLimit")}
        options={limits.map((value) => ({ value, label: t(`limits.${value}`) }))}
        value={typeof roundLimit === "number" ? "own" : roundLimit}
        onChange={(limit) => onChange({ roundLimit: limit === "own" ? FIRST_OWN_LIMIT : limit })}
      />
      {typeof roundLimit === "number" && (
        <Stepper
          label={t("lastRound")}
          value={roundLimit}
          min={1}
          max={MAX_ROUND_LIMIT}
          onChange={(limit) => onChange({ roundLimit: limit })}
        />
      )}
    </>
  );
}
