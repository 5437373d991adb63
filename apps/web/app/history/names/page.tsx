import type { ReactNode } from "react";
import { NamesPage } from "@/features/history/NamesPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("names");

export default function Route(): ReactNode {
  return (
    <Translations of={["companion", "history", "refusals"]}>
      <NamesPage />
    </Translations>
  );
}
