import type { ReactNode } from "react";
import { MatchDetails } from "@/features/history/MatchDetails";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { screenOfEachGame } from "@/server/game-pages";

export const generateMetadata = titled("match");

export default async function Route(): Promise<ReactNode> {
  const { views, namespaces } = await screenOfEachGame(({ pastMatch }) => pastMatch);
  return (
    <Translations of={["history", "refusals", ...namespaces]}>
      <MatchDetails views={views} />
    </Translations>
  );
}
