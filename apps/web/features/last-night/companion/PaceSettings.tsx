import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePreference } from "@/lib/preference";
import { formatSeconds } from "@/ui/Countdown";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { VoiceSettings } from "../../narrator/VoiceSettings";
import { tablePace } from "./preferences";

const TIMERS = [
  { name: "testimony", min: 15, max: 600, step: 15 },
  { name: "layOut", min: 4, max: 30, step: 2 },
  { name: "look", min: 3, max: 20, step: 1 },
  { name: "culpritMove", min: 6, max: 60, step: 2 },
] as const;

export function PaceSettings(): ReactNode {
  const t = useTranslations("lastNightCompanion.pace");
  const pace = usePreference(tablePace);
  return (
    <>
      <VoiceSettings />
      <Toggle
        label={t("short")}
        hint={t("shortHint")}
        checked={pace.short}
        onChange={(short) => tablePace.set({ short })}
      />
      {TIMERS.map(({ name, ...limits }) => (
        <Stepper
          key={name}
          label={t(name)}
          value={pace[name]}
          {...limits}
          format={formatSeconds}
          onChange={(seconds) => tablePace.set({ [name]: seconds })}
        />
      ))}
    </>
  );
}
