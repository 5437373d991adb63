import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Resumed } from "@/ui/Resumed";
import { goTo } from "../go-to";
import { useWording } from "../useScripts";
import type { Game } from "./game";
import { isUnderWay, useGame } from "./kept-game";

/** The way back to a game of tonight's that has no result yet. */
export function CarryOn(): ReactNode {
  const [game] = useGame();
  return isUnderWay(game) && <Unfinished game={game} />;
}

function Unfinished({ game }: { game: Game }): ReactNode {
  const t = useTranslations("scripts");
  const name = useWording(game.script).nameOf(game.script);
  return (
    <Resumed
      text={t("unfinished", { name })}
      action={t("carryOn")}
      onDiscard={() => goTo({ game: game.id }, true)}
    />
  );
}
