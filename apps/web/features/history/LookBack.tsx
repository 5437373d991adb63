import type { MatchPage } from "@nightkeeper/api";
import type { GameId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { useCatalogue } from "../catalogue/useCatalogue";

/** From a digital match's page to its board, and to its review in a game that has one. */
export function LookBack({
  game,
  match,
  share,
}: {
  game: GameId;
  match: MatchPage;
  share: string | undefined;
}): ReactNode {
  const t = useTranslations("history.replay");
  const { hasReview } = useCatalogue().games[game];
  const query = new URLSearchParams({ match: match.id, ...(share && { share }) });
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-2 *:min-h-14! *:px-2! md:max-w-[calc(50%-0.5rem)]">
      <LinkButton look="main" icon="play" className="text-base!" href={`/${game}/replay?${query}`}>
        {t("onBoard")}
      </LinkButton>
      {hasReview && (
        <LinkButton icon="chart" href={`/${game}/review?${query}`}>
          {t("review")}
        </LinkButton>
      )}
    </div>
  );
}
