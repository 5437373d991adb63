"use client";

import type { GameTally, Kind } from "@nightkeeper/api";
import type { GameId } from "@nightkeeper/engine/registry";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { queries } from "@/network/rpc";
import { Choice } from "@/ui/Choice";
import { Select } from "@/ui/Select";
import { Empty, Waiting } from "@/ui/Waiting";
import { useGameText } from "../../catalogue/useGameText";
import type { GameViews, StatisticsProps } from "../game-views";
import { HistoryFrame } from "../HistoryFrame";
import { Charts, Figures } from "./Figures";
import { Rivals, Table } from "./Luck";
import { RatingTable } from "./RatingTable";

const KINDS = ["people", "bots", "solo", "imported"] as const;

const kindsOf = (tally: GameTally | undefined): Kind[] => KINDS.filter((kind) => tally?.kinds[kind]);

export function StatisticsPage({ views }: { views: GameViews<StatisticsProps> }): ReactNode {
  const t = useTranslations("history.statistics");
  const all = useTranslations("history");
  const { ours, titleOf } = useGameText();
  const linked = useSearchParams();
  const [chosen, choose] = useState<{ game: string | null; person: string | null; kind?: Kind | undefined }>({
    ...{ game: linked.get("game"), person: linked.get("person") },
  });
  const names = useQuery(queries.regulars.list.queryOptions()).data?.hosted ?? [];
  const catalogue = useQuery(queries.games.list.queryOptions()).data ?? [];
  const whose = chosen.person ? { person: chosen.person } : {};
  const overall = useQuery(queries.history.overview.queryOptions(whose));
  const played = overall.data?.games.filter((each) => kindsOf(each).length > 0) ?? [];
  // With one game, or none but against bots, that game says more than all of them.
  const game =
    chosen.game ?? (played.length === 1 || overall.data?.plays === 0 ? played[0]?.game : undefined) ?? "";
  const kinds = kindsOf(played.find((each) => each.game === game));
  const kind =
    ours(game) && kinds.includes(chosen.kind ?? "abandoned")
      ? chosen.kind
      : ours(game)
        ? kinds[0]
        : undefined;
  const filter = { ...whose, ...(game && { game }), ...(kind && { kind }) };
  const asked = overall.data ? filter : skipToken;
  const overview = useQuery(
    queries.history.overview.queryOptions(asked, { placeholderData: keepPreviousData }),
  );
  const company = useQuery(queries.history.company.queryOptions(asked)).data;
  const boards = useQuery(queries.history.leaderboards.queryOptions(game ? { game } : skipToken)).data ?? [];
  const { data } = overview;

  const unplayed = catalogue.filter(
    ({ id, name, plays }) =>
      plays > 0 && !played.some((each) => each.game === id || each.about?.name === name),
  );
  const games = [
    ...played.map((each) => ({ value: each.game, label: titleOf(each) })),
    ...unplayed.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const others = names
    .filter((each) => each.linked !== "you" || each.id === chosen.person)
    .sort((a, b) => b.matches - a.matches);
  return (
    <HistoryFrame tab="statistics">
      <div className="grid gap-2 md:grid-cols-2">
        <div className={`grid gap-2 ${others.length > 0 ? "grid-cols-[3fr_2fr]" : ""}`}>
          <Select
            hideLabel
            label={all("filter.game")}
            value={game}
            options={[{ value: "", label: t("allGames") }, ...games]}
            onChange={(value) => choose({ ...chosen, game: value, kind: undefined })}
          />
          {others.length > 0 && (
            <Select
              hideLabel
              label={t("whose")}
              value={chosen.person ?? ""}
              options={[
                { value: "", label: t("you") },
                ...others.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              onChange={(person) => choose({ ...chosen, person })}
            />
          )}
        </div>
        {kind && kinds.length > 1 && (
          <Choice<Kind>
            legend={t("kind")}
            hideLegend
            className="auto-cols-fr grid-flow-col text-sm"
            options={kinds.map((value) => ({ value, label: all(`kinds.${value}`) }))}
            value={kind}
            onChange={(value) => choose({ ...chosen, kind: value })}
          />
        )}
      </div>
      {!data && <Waiting query={overall.data ? overview : overall} />}
      {data?.plays === 0 && (
        <Empty icon="chart">
          {chosen.person || names.some((each) => each.linked === "you") || names.length === 0 ? (
            t("none")
          ) : (
            <Link href="/history/names" prefetch={false} className="link">
              {all("linkYourself")}
            </Link>
          )}
        </Empty>
      )}
      {data && data.plays > 0 && <Figures data={data} game={game} />}
      <div className="gap-3 *:mb-3 *:break-inside-avoid md:columns-2">
        {data && data.plays > 0 && <Charts data={data} game={game} />}
        {!chosen.person && kind && <OwnCharts views={views} game={ours(game)} kind={kind} />}
        {company && company.people.length > 1 && <Table {...company} />}
        {company && <Rivals {...company} />}
        {(kind ?? "people") === "people" &&
          boards.map((board) => (
            <RatingTable key={`${board.pool} ${board.host} ${board.rows[0]?.name}`} board={board} />
          ))}
      </div>
    </HistoryFrame>
  );
}

/** What only one of our games knows of its matches. */
function OwnCharts({
  views,
  game,
  kind,
}: {
  views: GameViews<StatisticsProps>;
  game: GameId | null;
  kind: Kind;
}): ReactNode {
  const { data } = useQuery(queries.history.statistics.queryOptions(game ? { game, kind } : skipToken));
  if (!game || !data?.plays) return null;
  const GameCharts = views[game];
  return (
    <Suspense>
      <GameCharts facts={data.facts} />
    </Suspense>
  );
}
