import type { ReactNode } from "react";
import { NarratorPage } from "@/features/last-night/companion/NarratorPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("narrator");

export default function Route(): ReactNode {
  return (
    <Translations
      of={["companion", "correction", "cues", "lastNight", "lastNightCompanion", "narrator", "refusals"]}
    >
      <NarratorPage />
    </Translations>
  );
}
