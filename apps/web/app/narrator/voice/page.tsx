import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { plainCues } from "@/features/narrator/plain-cues";
import { RecorderPage } from "@/features/scripts/recorder/RecorderPage";
import { GAMES } from "@/games";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { SHARED } from "@/server/messages";

export const generateMetadata = titled("voice");

export default function Route(): ReactNode {
  const locale = useLocale();
  const games = GAMES.map(({ id, messages }) => {
    const { about, cues } = messages[locale];
    return {
      id,
      name: about.name,
      language: locale,
      lines: [...new Set(Object.values(plainCues({ ...cues, ...SHARED[locale].cues })))],
    };
  });
  return (
    <Translations of={["recorder", "refusals"]}>
      <RecorderPage games={games} />
    </Translations>
  );
}
