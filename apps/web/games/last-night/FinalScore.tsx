import type { MatchResult, Seat, Standing } from "@nightkeeper/engine/core";
import {
  type CompanionView,
  type DigitalView,
  honoursOf,
  type TieBreak,
} from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FinalResult } from "@/features/results/FinalResult";
import { signed } from "@/i18n/numbers";
import { Cards } from "./Card";

interface Props {
  result: MatchResult<TieBreak>;
  /** Standings from the history, which take the place of the result's own. */
  corrected?: Standing[] | undefined;
  view: CompanionView | DigitalView;
  nameOf(seat: Seat): string;
  staged: boolean;
  silent?: boolean;
  children: ReactNode;
}

export function FinalScore({ view, corrected, ...stage }: Props): ReactNode {
  const t = useTranslations("lastNight");
  const { players, seated } = view;
  const { decidedBy, standings } = stage.result;
  const cardsOf = (seat: Seat): number => players[seat]?.pointCards?.length ?? 0;
  const partedAsCulprit = (seat: Seat): boolean => {
    const own = standings.find((row) => row.seat === seat);
    return standings.some(
      (row) => row.score === own?.score && row.place !== own.place && cardsOf(row.seat) === cardsOf(seat),
    );
  };
  const partedByCards = (seat: Seat): boolean => {
    const own = standings.find((row) => row.seat === seat);
    return standings.some((row) => row.score === own?.score && cardsOf(row.seat) !== cardsOf(seat));
  };
  const detailOf = (seat: Seat): ReactNode => (
    <span className="flex flex-wrap items-center gap-1">
      {partedByCards(seat) && (
        <span className="w-full text-sm text-muted">{t("levelOnPoints", { count: cardsOf(seat) })}</span>
      )}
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
  if (corrected)
    return (
      <FinalResult
        {...stage}
        result={{ ...stage.result, standings: corrected }}
        decision=""
        scoreOf={signed}
      />
    );
  if (standings.length === 0)
    return (
      <FinalResult
        {...stage}
        staged={false}
        headline={t("noWinner.title")}
        decision={t("noWinner.text")}
        scoreOf={signed}
      />
    );
  // Whoever has sat down but finished no case is told why they have no place.
  const unranked = seated.filter((seat) => !standings.some((row) => row.seat === seat));
  return (
    <FinalResult
      {...stage}
      decision={t(`decidedBy.${decidedBy}`)}
      scoreOf={signed}
      detailOf={detailOf}
      briefOf={(seat) =>
        partedAsCulprit(seat) ? (
          <span className="text-muted">
            {t("pointCardCount", { count: cardsOf(seat) })}
            <br />
            {t("casesAsCulprit", { count: players[seat]?.casesAsCulprit ?? 0 })}
          </span>
        ) : (
          <PointChips values={players[seat]?.pointCards ?? []} />
        )
      }
      awards={honoursOf(view).map(({ kind, seats, count }) => ({
        seats,
        title: t(`honours.${kind}.title`),
        fact: t(`honours.${kind}.fact`, { count }),
      }))}
      footnote={unranked.length > 0 && t("unranked", { names: unranked.map(stage.nameOf).join(", ") })}
    />
  );
}

/** With more than two rows of them, the total must do. */
const MOST_CHIPS = 8;

function PointChips({ values }: { values: number[] }): ReactNode {
  const t = useTranslations("lastNight");
  if (values.length > MOST_CHIPS) return t("pointCardCount", { count: values.length });
  return (
    <span className="flex flex-wrap justify-center gap-1">
      {values.map((value, index) => (
        <b
          // biome-ignore lint/suspicious/noArrayIndexKey: two cards may be alike
          key={index}
          className={`grid h-8 w-10 animate-turn place-items-center rounded bg-parchment ${value < 0 ? "text-blood" : "text-ink"}`}
        >
          {signed(value)}
        </b>
      ))}
    </span>
  );
}
