"use client";

import type { ListedGame } from "@nightkeeper/api";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { queries } from "@/network/rpc";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Empty, Waiting } from "@/ui/Waiting";
import { GameSheet } from "./GameSheet";
import { HistoryFrame } from "./HistoryFrame";
import { useSearch } from "./useSearch";

/** A host's catalogue, the most played first. */
export function GamesPage(): ReactNode {
  const t = useTranslations("history.games");
  const wonBy = useTranslations("plays.wonBy");
  const list = useQuery(queries.games.list.queryOptions());
  const games = list.data?.toSorted((a, b) => b.plays - a.plays) ?? [];
  const [found, box] = useSearch(games);
  const [open, setOpen] = useState<ListedGame | null>();
  return (
    <HistoryFrame tab="games">
      <div className="grid gap-2 md:grid-cols-2">
        <Button icon="plus" onClick={() => setOpen(null)}>
          {t("add")}
        </Button>
        {box}
      </div>
      {!list.data && <Waiting query={list} />}
      {list.data?.length === 0 && <Empty icon="meeple">{t("none")}</Empty>}
      <ul className="grid gap-2 empty:hidden md:grid-cols-2">
        {found.map((game) => (
          <li key={game.id}>
            <button
              type="button"
              onClick={() => setOpen(game)}
              className="panel flex size-full items-center gap-3 p-3 text-left leading-snug hover:border-muted"
            >
              <span className="min-w-0 grow">
                <b className="block">{game.name}</b>
                <span className="text-sm text-muted">
                  {t("plays", { count: game.plays })} · {wonBy(game.wonBy)}
                </span>
              </span>
              <Icon name="edit" className="text-muted" />
            </button>
          </li>
        ))}
      </ul>
      {open !== undefined && (
        <GameSheet
          game={open}
          others={games.filter(({ id }) => id !== open?.id)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </HistoryFrame>
  );
}
