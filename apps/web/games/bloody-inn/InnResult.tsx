import { type Breakdown, CHECK, honoursOf, type InnResult } from "@nightkeeper/engine/bloody-inn";
import { itemAt, type Seat, type Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { FinalResult } from "@/features/results/FinalResult";
import { useVenue } from "@/features/stage/venue";
import { signed } from "@/i18n/numbers";
import { LineChart } from "@/ui/LineChart";
import { francs } from "./francs";

interface Props {
  result: InnResult;
  /** Standings from the history, which take the place of the result's own. */
  corrected?: Standing[] | undefined;
  nameOf(seat: Seat): string;
  staged: boolean;
  silent?: boolean;
  children?: ReactNode;
}

/** The last screen of The Bloody Inn, however it was played. */
export function InnFinal({ result, corrected, nameOf, staged, silent, children }: Props): ReactNode {
  const t = useTranslations("bloodyInn.final");
  const { onStage } = useVenue();
  const { breakdowns, rating, decidedBy } = result;
  const standings = corrected ?? result.standings;
  const caught = result.caught && !corrected;
  const scoreIn = (list: Standing[], seat: Seat): number =>
    list.find((each) => each.seat === seat)?.score ?? 0;
  const wealth = result.wealth.with(
    -1,
    breakdowns.map((_, seat) => scoreIn(standings, seat)),
  );
  const solo = standings.length === 1;
  const { score } = itemAt(standings, 0);

  const soloVerdict = (): string => {
    if (caught) return t("caughtText");
    if (!rating) return "";
    const next = rating.steps[rating.reached];
    return `${t("rating", { reached: rating.reached, steps: rating.steps.length })} ${next ? t("nextStep", { francs: next }) : ""}`;
  };

  return (
    <FinalResult
      {...{ staged, silent, nameOf }}
      result={{ ...result, standings }}
      headline={solo ? t(caught ? "caught" : "solo", { score: francs(score) }) : undefined}
      decision={`${corrected ? t("correctedText") : solo ? soloVerdict() : t(`decidedBy.${decidedBy}`)} `}
      scoreOf={francs}
      awards={honoursOf(result).map(({ kind, seats, count }) => ({
        seats,
        title: t(`honours.${kind}.title`),
        fact: t(`honours.${kind}.fact`, { count }),
      }))}
      briefOf={(seat) => (
        <span className="text-muted">{t("buriedCount", { count: itemAt(breakdowns, seat).buried })}</span>
      )}
      detailOf={(seat) =>
        !result.caught && (
          <BreakdownLines
            breakdown={itemAt(breakdowns, seat)}
            correctedBy={scoreIn(standings, seat) - scoreIn(result.standings, seat)}
          />
        )
      }
    >
      {!onStage && (
        <WealthChart
          bySeat={breakdowns.map((_, seat) => wealth.map((day) => itemAt(day, seat)))}
          nameOf={nameOf}
        />
      )}
      {children}
    </FinalResult>
  );
}

export function WealthChart({
  bySeat,
  nameOf,
}: {
  bySeat: number[][];
  nameOf(seat: Seat): string;
}): ReactNode {
  const t = useTranslations("bloodyInn.final");
  const [days = []] = bySeat;
  const labels = days.map((_, day) =>
    day === 0 ? t("start") : day === days.length - 1 ? t("end") : String(day),
  );
  return (
    days.length > 2 && (
      <LineChart
        title={t("chart")}
        labels={labels}
        series={bySeat.map((values, seat) => ({ name: nameOf(seat), values }))}
      />
    )
  );
}

export function BreakdownLines({
  breakdown,
  correctedBy = 0,
}: {
  correctedBy?: number;
  breakdown: Omit<Breakdown, "takings" | "lostInAll">;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  const { cash, checks, corpses, corpseCost, bonuses, lost, buried, lastFine } = breakdown;
  const lines: [string, string][] = [
    [t("cash"), `${cash}F`],
    [t("checks", { count: checks }), `${signed(checks * CHECK)}F`],
  ];
  if (corpses > 0) lines.push([t("unburied", { count: corpses }), `−${corpseCost}F`]);
  for (const bonus of bonuses) lines.push([t(`annexes.${bonus.card}`), `${signed(bonus.francs)}F`]);
  if (lost > 0) lines.push([t("final.lost"), `−${lost}F`]);
  if (correctedBy !== 0) lines.push([t("final.corrected"), `${signed(correctedBy)}F`]);
  if (lastFine) lines.push([t("final.lastFine"), `(${lastFine}F)`]);
  // It breaks a tie, and is not money.
  lines.push([t("final.buriedCount", { count: buried }), ""]);
  return (
    <span className="grid w-full grid-cols-[1fr_auto] gap-x-3 text-sm leading-snug text-muted">
      {lines.map(([label, value]) => (
        <Fragment key={label}>
          <span>{label}</span>
          <span className="text-right text-parchment tabular-nums">{value}</span>
        </Fragment>
      ))}
    </span>
  );
}
