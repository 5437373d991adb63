import type { GameId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
export const GAMES = ["last-night", "bloody-inn"] as const satisfies GameId[];

export function GameChoice({ value, onChange }: { value: GameId; onChange(game: GameId): void }): ReactNode {
  const t = useTranslations();
  return (
    <Choice
      legend={t("history.filter.game")}
      hideLegend
      options={GAMES.map((game) => ({ value: game, label: t(`common.games.${game}`) }))}
      value={value}
      onChange={onChange}
    />
  );
}
