"use client";

import type { Kind } from "@nightkeeper/api";
import { itemAt } from "@nightkeeper/engine/core";
import type { GameId } from "@nightkeeper/engine/registry";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { queries } from "@/network/rpc";
import { Choice } from "@/ui/Choice";
import { Empty, Waiting } from "@/ui/Waiting";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useScoreText } from "../catalogue/useScoreText";
import { Totals } from "./Bars";
import { RatingTable, Rivals } from "./charts";
import { GameChoice } from "./GameChoice";
import type { GameViews, StatisticsProps } from "./game-views";
import { HistoryFrame } from "./HistoryFrame";

const KINDS = ["people", "bots", "solo", "imported"] as const;

export function StatisticsPage({ views }: { views: GameViews<StatisticsProps> }): ReactNode {
  const t = useTranslations("history.statistics");
  const all = useTranslations();
  const { ids } = useCatalogue();
  const scoreText = useScoreText();
  const latest = useQuery(queries.history.list.queryOptions({ limit: 1 }));
  const [chosen, choose] = useState<{ game?: GameId; kind?: Kind }>({});
  const last = latest.data?.matches[0];
  const game = chosen.game ?? last?.game ?? itemAt(ids, 0);
  const kind = chosen.kind ?? (last?.game === game && last.kind !== "abandoned" ? last.kind : "people");
  const enabled = !latest.isPending;
  const statistics = useQuery(queries.history.statistics.queryOptions({ game, kind }, { enabled }));
  const boards = useQuery(queries.history.leaderboards.queryOptions({ game }, { enabled })).data ?? [];
  const { data } = statistics;
  const GameCharts = views[game];
  const kinds = KINDS.filter((each) => each === "people" || data?.kinds[each]);

  return (
    <HistoryFrame tab="statistics">
      <div className="grid gap-2 md:grid-cols-2">
        <GameChoice value={game} onChange={(value) => choose({ game: value })} />
        {kinds.length > 1 && (
          <Choice<Kind>
            legend={t("kind")}
            hideLegend
            className="auto-cols-fr grid-flow-col text-sm"
            options={kinds.map((value) => ({ value, label: all(`history.kinds.${value}`) }))}
            value={kind}
            onChange={(value) => choose({ game, kind: value })}
          />
        )}
      </div>
      {!data && <Waiting query={statistics} />}
      {data?.plays === 0 && <Empty icon="chart">{t("none")}</Empty>}
      {data && data.plays > 0 && (
        <Totals
          totals={[
            [t("plays"), String(data.plays)],
            [t("winRate"), `${Math.round((data.wins / data.plays) * 100)}%`],
            [t("best"), scoreText(game, data.best ?? 0)],
            [t("mean"), scoreText(game, Math.round((data.mean ?? 0) * 10) / 10)],
          ]}
        />
      )}
      <div className="gap-3 *:mb-3 *:break-inside-avoid md:columns-2">
        {data && data.plays > 0 && (
          <Suspense>
            <GameCharts facts={data.facts} />
          </Suspense>
        )}
        {data && data.rivals.length > 0 && <Rivals {...data} />}
        {kind === "people" &&
          boards.map((board) => (
            <RatingTable key={`${board.pool} ${board.host} ${board.rows[0]?.name}`} board={board} />
          ))}
      </div>
    </HistoryFrame>
  );
}
