import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePreference } from "@/storage/preference";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { tellingSettings } from "./preferences";

export function PaceSettings(): ReactNode {
  const t = useTranslations("scripts.setup");
  const { short, stretch } = usePreference(tellingSettings);
  return (
    <>
      <Toggle
        label={t("short")}
        hint={t("shortHint")}
        checked={short}
        onChange={(on) => tellingSettings.set({ short: on })}
      />
      <Stepper
        label={t("stretch")}
        value={Math.round(stretch * 100)}
        min={50}
        max={300}
        step={25}
        format={(value) => `${value}%`}
        onChange={(value) => tellingSettings.set({ stretch: value / 100 })}
      />
    </>
  );
}
