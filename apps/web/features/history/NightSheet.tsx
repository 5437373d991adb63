import { nameKey, sum } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { queries } from "@/network/rpc";
import { Icon } from "@/ui/Icon";
import { Sheet } from "@/ui/Sheet";
import { Waiting } from "@/ui/Waiting";
import { Bars, Totals } from "./Bars";
import { minutesOf, usePlayerName } from "./words";
/** Who won how much on one game night. */
export function NightSheet({
  night,
  title,
  onClose,
}: {
  night: string;
  title: string;
  onClose(): void;
}): ReactNode {
  const t = useTranslations("history.night");
  const nameOf = usePlayerName();
  const list = useQuery(queries.history.list.queryOptions({ from: night, to: night, limit: 200 }));
  const matches = list.data?.matches.filter(({ kind }) => kind !== "abandoned");
  const tally = new Map<string, { name: string; wins: number; plays: number }>();
  for (const player of matches?.flatMap(({ players }) => (players.length > 1 ? players : [])) ?? []) {
    const key = player.you ? "" : nameKey(nameOf(player));
    const { name = nameOf(player), wins = 0, plays = 0 } = tally.get(key) ?? {};
    tally.set(key, { name, wins: wins + Number(player.won), plays: plays + 1 });
  }
  const rows = [...tally.values()].sort((a, b) => b.wins - a.wins || a.plays - b.plays);
  const champions = rows.filter(({ wins }) => wins > 0 && wins === rows[0]?.wins);
  return (
    <Sheet title={title} onClose={onClose}>
      {!matches && <Waiting query={list} />}
      {champions.length > 0 && (
        <p className="flex flex-col items-center text-center font-title text-2xl">
          <Icon name="laurels" className="text-5xl text-candle" />
          {t("champion", { names: champions.map(({ name }) => name).join(", ") })}
        </p>
      )}
      {matches && (
        <Totals
          totals={[
            [t("matches"), String(matches.length)],
            [t("minutes"), String(sum(matches.map((match) => minutesOf(match) ?? 0)) || "–")],
          ]}
        />
      )}
      {rows.length > 0 && (
        <Bars
          title={t("wins")}
          bars={rows.map(({ name, wins, plays }) => ({
            label: name,
            value: wins,
            text: t("winsOf", { wins, plays }),
          }))}
        />
      )}
    </Sheet>
  );
}
