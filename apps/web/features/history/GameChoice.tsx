import type { GameId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { useCatalogue } from "../catalogue/useCatalogue";

export function GameChoice({ value, onChange }: { value: GameId; onChange(game: GameId): void }): ReactNode {
  const t = useTranslations();
  const { ids } = useCatalogue();
  return (
    <Choice
      legend={t("history.filter.game")}
      hideLegend
      options={ids.map((game) => ({ value: game, label: t(`games.${game}.name`) }))}
      value={value}
      onChange={onChange}
    />
  );
}
