"use client";

import type { HistoryFilter } from "@nightkeeper/api";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { queries } from "@/network/rpc";
import { Button, LinkButton } from "@/ui/Button";
import { Empty, Waiting } from "@/ui/Waiting";
import { UnsentPlays } from "../plays/UnsentPlays";
import { Filters } from "./Filters";
import { HistoryFrame } from "./HistoryFrame";
import { MatchRow } from "./MatchRow";
import { ResultSheet } from "./ResultSheet";
import { TransferSheet } from "./transfer/TransferSheet";

/** Outlives the page, so that coming back from a match finds the same list. */
let lastFilter: HistoryFilter = {};

export function HistoryPage(): ReactNode {
  const t = useTranslations("history");
  const format = useFormatter();
  const [filter, setFilter] = useState(lastFilter);
  useEffect(() => {
    lastFilter = filter;
  }, [filter]);
  const [sheet, setSheet] = useState<"enter" | "transfer" | null>(null);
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
      <UnsentPlays />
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
            <LinkButton href={`/night/${night}`} look="quiet" icon="laurels" className="shrink-0 text-sm">
              {t("night")}
            </LinkButton>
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
    </HistoryFrame>
  );
}
