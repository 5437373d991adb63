import type { ReactNode } from "react";
import { GamesPage } from "@/features/history/GamesPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("games");

export default function Route(): ReactNode {
  return (
    <Translations of={["history", "plays", "refusals"]}>
      <GamesPage />
    </Translations>
  );
}
