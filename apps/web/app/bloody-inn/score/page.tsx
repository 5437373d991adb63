import type { ReactNode } from "react";
import { ScoreSheetPage } from "@/features/bloody-inn/score-sheet/ScoreSheetPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("score");

export default function Route(): ReactNode {
  return (
    <Translations of={["bloodyInn", "companion", "correction", "cues", "ledger", "refusals"]}>
      <ScoreSheetPage />
    </Translations>
  );
}
