import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { NarratorPage } from "@/features/scripts/NarratorPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { SHARED } from "@/server/messages";

export const generateMetadata = titled("narrator");

export default function Route(): ReactNode {
  const { soundCheck } = SHARED[useLocale()].cues;
  return (
    <Translations of={["cues", "editor", "narrator", "plays", "refusals", "scripts"]} cues={{ soundCheck }}>
      <NarratorPage />
    </Translations>
  );
}
