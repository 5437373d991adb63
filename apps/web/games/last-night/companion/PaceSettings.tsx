import { type Pace, TEMPO_TIMERS, TEMPOS, type Tempo, tempoOf } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { VoiceSettings } from "@/features/narrator/VoiceSettings";
import { Choice } from "@/ui/Choice";
import { formatSeconds } from "@/ui/Countdown";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";

const TIMERS = [
  { name: "testimony", min: 15, max: 600, step: 15 },
  { name: "layOut", min: 4, max: 30, step: 2 },
  { name: "look", min: 3, max: 20, step: 1 },
  { name: "culpritMove", min: 6, max: 60, step: 2 },
] as const;

export function PaceSettings({
  pace,
  onChange,
}: {
  pace: Pace;
  onChange(change: Partial<Pace>): void;
}): ReactNode {
  const t = useTranslations("lastNightCompanion.pace");
  const tempo = tempoOf(pace);
  return (
    <>
      <Choice<Tempo | null>
        legend={t("title")}
        options={[...TEMPOS, null].map((value) => ({ value, label: t(`tempos.${value ?? "own"}`) }))}
        value={tempo}
        onChange={(chosen) => onChange(chosen ? { ...TEMPO_TIMERS[chosen], own: false } : { own: true })}
        className="grid-cols-4 text-sm *:px-0"
      />
      <p className="-mt-2 min-h-10 text-sm text-muted">
        {tempo ? t("tempoHint", { testimony: formatSeconds(pace.testimony) }) : t("ownHint")}
      </p>
      {!tempo &&
        TIMERS.map(({ name, ...limits }) => (
          <Stepper
            key={name}
            label={t(name)}
            value={pace[name]}
            {...limits}
            format={formatSeconds}
            onChange={(seconds) => onChange({ [name]: seconds, own: true })}
          />
        ))}
      <Toggle
        label={t("short")}
        hint={t("shortHint")}
        checked={pace.short}
        onChange={(short) => onChange({ short })}
      />
      <VoiceSettings />
    </>
  );
}
