import type { Overview } from "@nightkeeper/api";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { LineChart } from "@/ui/LineChart";
import { useGameText } from "../../catalogue/useGameText";
import { Bars, Totals } from "../Bars";
import { Calendar } from "./Calendar";
import { HIndex } from "./HIndex";
import { Luck, Streaks } from "./Luck";

const GAMES_SHOWN = 10;

interface Shown {
  data: Overview;
  /** Empty for all of them. */
  game: string;
}

export function Figures({ data, game }: Shown): ReactNode {
  const t = useTranslations("history.statistics");
  const format = useFormatter();
  const { scoreOf } = useGameText();
  const { plays, rivals, together, ignored, games, nights } = data;
  const decided = rivals.plays > 0 ? rivals : together;
  const { best = null, mean = null } = games.find((each) => each.game === game) ?? {};
  const wins = rivals.wins + together.wins;
  const more: [string, string][] =
    best === null || mean === null
      ? [
          game
            ? [t("wins"), format.number(wins)]
            : [t("games"), format.number(games.filter((each) => each.plays > 0).length)],
          [t("nights"), format.number(Object.keys(nights).length)],
        ]
      : [
          [t("best"), scoreOf(game, best)],
          [t("mean"), scoreOf(game, Math.round(mean * 10) / 10)],
        ];
  const undecided = plays - rivals.plays - together.plays;
  const notes = [
    rivals.plays > 0 && together.plays > 0 && t("togetherText", { ...together }),
    undecided > 0 && t("undecidedText", { plays: undecided }),
    ignored.plays > 0 &&
      t("ignoredText", { ignored: ignored.plays, plays: plays + ignored.plays, wins: wins + ignored.wins }),
  ];
  return (
    <div className="flex flex-col gap-2">
      <Totals
        totals={[
          [t("plays"), format.number(plays)],
          [t("winRate"), decided.plays ? `${Math.round((decided.wins / decided.plays) * 100)}%` : "–"],
          ...more,
        ]}
      />
      <p className="text-sm text-muted empty:hidden">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}

export function Charts({ data, game }: Shown): ReactNode {
  const t = useTranslations("history.statistics");
  const format = useFormatter();
  const { titleOf, roleOf } = useGameText();
  const { rivals, streaks, scores, roles, games } = data;
  const timeZone = deviceTimeZone();
  return (
    <>
      {rivals.plays > 0 && <Luck rivals={rivals} />}
      {streaks.recent.length > 1 && <Streaks streaks={streaks} />}
      {scores.length > 1 && (
        <LineChart
          title={t("scores")}
          fromZero={false}
          labels={scores.map(({ at }) => format.dateTime(at, { month: "numeric", day: "numeric", timeZone }))}
          series={[{ name: t("scores"), values: scores.map(({ score }) => score) }]}
        />
      )}
      {roles.length > 0 && (
        <Bars
          title={t("roles")}
          full={1}
          bars={roles.map(({ role, plays, wins }) => ({
            label: roleOf(game, role),
            value: wins / plays,
            text: t("winsOf", { wins, plays }),
          }))}
        />
      )}
      {!game && (
        <>
          <Bars
            title={t("mostPlayed")}
            bars={games
              .filter(({ plays }) => plays > 0)
              .slice(0, GAMES_SHOWN)
              .map((each) => ({
                label: titleOf(each),
                value: each.plays,
                text: t("gameTally", {
                  plays: each.plays,
                  wins: each.rivals.wins + each.together.wins,
                  decided: each.rivals.plays + each.together.plays,
                }),
              }))}
          />
          <HIndex games={games} hIndex={data.hIndex} />
        </>
      )}
      <Calendar nights={data.nights} />
    </>
  );
}
