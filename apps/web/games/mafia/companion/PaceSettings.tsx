import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { VoiceSettings } from "@/features/narrator/VoiceSettings";
import { usePreference } from "@/storage/preference";
import { Stepper } from "@/ui/Stepper";
import { nightPace } from "./preferences";

export function PaceSettings(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Stepper
        label={t("mafiaCompanion.pickSeconds")}
        value={usePreference(nightPace).pick}
        min={4}
        max={30}
        step={2}
        format={(seconds) => t("common.seconds", { seconds })}
        onChange={(pick) => nightPace.set({ pick })}
      />
      <VoiceSettings />
    </>
  );
}
