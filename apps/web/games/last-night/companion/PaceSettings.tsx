import type { Pace } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { VoiceSettings } from "@/features/narrator/VoiceSettings";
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
  return (
    <>
      <VoiceSettings />
      <Toggle
        label={t("short")}
        hint={t("shortHint")}
        checked={pace.short}
        onChange={(short) => onChange({ short })}
      />
      {TIMERS.map(({ name, ...limits }) => (
        <Stepper
          key={name}
          label={t(name)}
          value={pace[name]}
          {...limits}
          format={formatSeconds}
          onChange={(seconds) => onChange({ [name]: seconds })}
        />
      ))}
    </>
  );
}
