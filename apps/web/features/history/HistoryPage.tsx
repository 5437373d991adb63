"use client";

import type { HistoryFilter, ShownMatch } from "@nightkeeper/api";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { queries } from "@/network/rpc";
import { Button } from "@/ui/Button";
import { Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { Empty, Waiting } from "@/ui/Waiting";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useScoreText } from "../catalogue/useScoreText";
import { Filters } from "./Filters";
import { HistoryFrame } from "./HistoryFrame";
import { NightSheet } from "./NightSheet";
import { ResultSheet } from "./ResultSheet";
import { TransferSheet } from "./TransferSheet";
import { usePlayerName, zoneOf } from "./words";

/** Outlives the page, so that coming back from a match finds the same list. */
let lastFilter: HistoryFilter = {};

export function HistoryPage(): ReactNode {
  const t = useTranslations("history");
  const format = useFormatter();
  const [filter, setFilter] = useState(lastFilter);
  useEffect(() => {
    lastFilter = filter;
  }, [filter]);
  const [sheet, setSheet] = useState<"enter" | "transfer" | { night: string } | null>(null);
  const list = useInfiniteQuery(
    queries.history.list.infiniteQueryOptions(filter, {
      getNextPageParam: ({ next }) => next,
      placeholderData: keepPreviousData,
    }),
  );
  const matches = list.data?.pages.flatMap((page) => page.matches);
  const nights = [...new Set(matches?.map(({ night }) => night))];
  const dateOf = (night: string): string =>
    format.dateTime(new Date(night), { dateStyle: "full", timeZone: "UTC" });
  const filtered = Object.values(filter).some(Boolean);
  const close = (): void => setSheet(null);

  return (
    <HistoryFrame tab="history">
      <div className="grid items-start gap-2 sm:grid-cols-2 sm:has-open:grid-cols-1">
        <Filters filter={filter} onChange={(change) => setFilter({ ...filter, ...change })} />
        <div className="grid grid-cols-2 gap-2 text-sm sm:*:min-h-12">
          <Button icon="quill" className="px-2!" onClick={() => setSheet("enter")}>
            {t("enter.title")}
          </Button>
          <Button icon="download" className="px-2!" onClick={() => setSheet("transfer")}>
            {t("transfer.title")}
          </Button>
        </div>
      </div>
      {matches?.some(({ owned, way }) => owned && way === "companion") &&
        !matches.some(({ way, players }) => way === "companion" && players.some(({ you }) => you)) && (
          <Link href="/history/names" prefetch={false} className="link -my-2 py-2 text-sm">
            {t("linkYourself")}
          </Link>
        )}
      {filtered && (
        <Button look="quiet" icon="close" className="-my-2 self-start text-sm" onClick={() => setFilter({})}>
          {t("filter.clear")}
        </Button>
      )}
      {!matches && <Waiting query={list} />}
      {matches?.length === 0 && <Empty icon="hourglass">{t(filtered ? "noneMatch" : "none")}</Empty>}
      {nights.map((night) => (
        <section key={night} className="flex flex-col gap-1">
          <div className="flex items-center justify-between gap-2">
            <h2 className="text-xl sm:text-2xl">{dateOf(night)}</h2>
            <Button
              look="quiet"
              icon="laurels"
              className="shrink-0 text-sm"
              onClick={() => setSheet({ night })}
            >
              {t("night.open")}
            </Button>
          </div>
          <ul className="grid gap-2 md:grid-cols-2">
            {matches?.map(
              (match) =>
                match.night === night && (
                  <li key={match.id}>
                    <MatchRow match={match} />
                  </li>
                ),
            )}
          </ul>
        </section>
      ))}
      {list.hasNextPage && (
        <Button disabled={list.isFetching} onClick={() => list.fetchNextPage()}>
          {t("more")}
        </Button>
      )}
      {sheet === "enter" && <ResultSheet onClose={close} />}
      {sheet === "transfer" && <TransferSheet onClose={close} />}
      {sheet && typeof sheet === "object" && (
        <NightSheet night={sheet.night} title={dateOf(sheet.night)} onClose={close} />
      )}
    </HistoryFrame>
  );
}

function MatchRow({ match }: { match: ShownMatch }): ReactNode {
  const t = useTranslations("history");
  const all = useTranslations();
  const { games } = useCatalogue();
  const scoreText = useScoreText();
  const format = useFormatter();
  const nameOf = usePlayerName();
  const { game, way, kind, players } = match;
  const you = players.find((player) => player.you);
  const byPlace = players.toSorted((a, b) => a.place - b.place);
  const notes = [
    format.dateTime(match.finishedAt, { timeStyle: "short", timeZone: zoneOf(match) }),
    t(`ways.${way}`),
    kind !== "people" && t(`kinds.${kind}`),
  ];
  return (
    <Link
      href={`/history/${match.id}`}
      prefetch={false}
      className="panel flex h-full items-center gap-3 p-3 hover:border-muted"
    >
      <Icon name={games[game].icon} className="text-3xl text-candle" />
      <span className="min-w-0 grow leading-snug">
        <b className="mr-2">{all(`games.${game}.name`)}</b>
        <span className="inline-flex -space-x-1 align-middle">
          {byPlace.map(
            ({ portrait }) =>
              portrait !== undefined && <Face key={portrait} portrait={portrait} className="size-6" />,
          )}
        </span>
        <span className="block text-sm">
          {byPlace
            .map((player) =>
              kind === "abandoned"
                ? nameOf(player)
                : `${nameOf(player)}\u00a0${scoreText(game, player.score)}`,
            )
            .join(" · ")}
        </span>
        <span className="block text-sm text-muted">{notes.filter(Boolean).join(" · ")}</span>
      </span>
      {you && kind !== "abandoned" && players.length > 1 && (
        <b
          className={`shrink-0 rounded-full px-2.5 py-1 text-sm ${you.won ? "bg-candle text-ink" : "bg-raised"}`}
        >
          {t("place", { place: you.place })}
        </b>
      )}
    </Link>
  );
}
