"use client";

import type { OwnTable } from "@nightkeeper/api";
import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { queries } from "@/network/rpc";
import { Button } from "@/ui/Button";
import { useTurnInTitle } from "@/ui/useTurnInTitle";
import { useMyTables } from "../companion/useRecords";
import { MatchLink } from "../history/MatchLink";
import { useBadge, waitingAmong } from "../notices/waiting";
import { isTonight } from "../roster/tonight";

const SHOWN = 2;
/** More would push the games off a phone's screen, and each table leads to the next. */
const WAITING_SHOWN = 3;

const WatchTables = dynamic(async () => (await import("./WatchTables")).WatchTables, { ssr: false });

/** Keeps the list, the tab's title and the app's badge up to date. */
export function KeepCount({ atFirst }: { atFirst: OwnTable[] }): ReactNode {
  const { data } = useQuery(queries.tables.mine.queryOptions());
  const tables = data ?? atFirst;
  const { length } = waitingAmong(tables);
  useTurnInTitle(length);
  useBadge(data ? length : null);
  return tables.some(({ live }) => live) && <WatchTables />;
}

export function MatchList({ atFirst, finished }: { atFirst: OwnTable[]; finished: boolean }): ReactNode {
  const t = useTranslations("home");
  const [all, setAll] = useState(false);
  const listed = useMyTables(atFirst).filter(({ result, unsent, updatedAt, live }) => {
    // Older matches are in the history.
    const tonight = isTonight(updatedAt);
    // News of an ending stays for a while at the top, where they last saw the match.
    if (!result || (live?.missedEnd && tonight)) return !finished;
    return finished && (unsent || live?.missedEnd || tonight);
  });
  const title = t(finished ? "finished" : "unfinished");
  const waiting = waitingAmong(listed);
  const tables = [...waiting, ...listed.filter(({ yourTurn }) => !yourTurn)];
  const shown = Math.max(SHOWN, Math.min(waiting.length, WAITING_SHOWN));
  if (tables.length === 0) return null;
  return (
    <section aria-label={title} className="flex flex-col gap-2">
      <h2 className="flex items-baseline justify-between gap-3 text-2xl">
        {title}
        {waiting.length > 1 && (
          <span className="font-sans text-sm font-semibold text-candle">
            {t("waiting", { count: waiting.length })}
          </span>
        )}
      </h2>
      <ul className="grid gap-2 md:grid-cols-2 md:gap-x-4">
        {(all ? tables : tables.slice(0, shown)).map((table) => (
          <li key={table.id}>
            <MatchLink table={table} />
          </li>
        ))}
      </ul>
      {!all && tables.length > shown && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t("showAll", { count: tables.length })}
        </Button>
      )}
    </section>
  );
}
