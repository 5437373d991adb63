import type { GameId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { useCatalogue } from "../catalogue/useCatalogue";

/** The games whose result is a score for each player. */
export function GameChoice({ value, onChange }: { value: GameId; onChange(game: GameId): void }): ReactNode {
  const t = useTranslations();
  const { ids, games } = useCatalogue();
  return (
    <Choice
      legend={t("history.filter.game")}
      hideLegend
      options={ids
        .filter((game) => !games[game].bySides)
        .map((game) => ({ value: game, label: t(`games.${game}.name`) }))}
      value={value}
      onChange={onChange}
    />
  );
}
