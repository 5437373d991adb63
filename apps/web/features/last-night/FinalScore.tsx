import type { MatchResult, Seat } from "@nightkeeper/engine/core";
import type { TieBreak } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/lib/figures";
import { FinalStage } from "../results/FinalStage";
import { Cards } from "./Card";

interface Props {
  result: MatchResult<TieBreak>;
  players: { pointCards: number[] | null; casesAsCulprit: number }[];
  nameOf(seat: Seat): string;
  staged: boolean;
  silent?: boolean;
  children: ReactNode;
}

export function FinalScore({ players, ...stage }: Props): ReactNode {
  const t = useTranslations("lastNight");
  const { decidedBy, standings } = stage.result;
  const cardsOf = (seat: Seat): number => players[seat]?.pointCards?.length ?? 0;
  const partedAsCulprit = (seat: Seat): boolean => {
    const own = standings.find((row) => row.seat === seat);
    return standings.some(
      (row) => row.score === own?.score && row.place !== own.place && cardsOf(row.seat) === cardsOf(seat),
    );
  };
  const detailOf = (seat: Seat): ReactNode => (
    <span className="flex flex-wrap items-center gap-1">
      {partedAsCulprit(seat) && (
        <span className="mr-1 text-sm text-muted">
          {t("casesAsCulprit", { count: players[seat]?.casesAsCulprit ?? 0 })}
        </span>
      )}
      <Cards
        faces={(players[seat]?.pointCards ?? []).map((value) => ({ kind: "points", value }))}
        className="w-8 animate-turn"
      />
    </span>
  );
  return (
    <FinalStage {...stage} decision={t(`decidedBy.${decidedBy}`)} scoreOf={signed} detailOf={detailOf} />
  );
}
