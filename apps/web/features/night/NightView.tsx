import type { NightMatch, NightSummary } from "@nightkeeper/api";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { useGameText } from "../catalogue/useGameText";
import { outcomeMessage } from "./outcome";

export function useNightTitle(): (night: string) => string {
  const format = useFormatter();
  return (night) => format.dateTime(new Date(night), { dateStyle: "full", timeZone: "UTC" });
}

/** Who has won how much. Each win is a mark, beside the plays without one. */
export function NightStandings({
  people,
  over,
}: Pick<NightSummary, "people"> & { over?: boolean }): ReactNode {
  const t = useTranslations("night");
  const leaders = people.filter(({ leads }) => leads).map(({ name }) => name);
  if (people.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-2xl">
        {leaders.length === 0
          ? t("noLeader")
          : t(over ? "champion" : "leads", { names: leaders.join(", "), count: leaders.length })}
      </h2>
      <ol aria-label={t("standings")} className="flex flex-col gap-1.5">
        {people.map(({ name, portrait, plays, wins, leads }, index) => (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: two people may have one name
            key={index}
            className={`flex items-center gap-3 rounded-2xl border px-2 py-1.5 ${leads ? "border-candle bg-[#3d2b12]" : "border-line/70 bg-panel"}`}
          >
            <Face portrait={portrait} className="size-10" />
            <b className="min-w-0 grow leading-tight">{name}</b>
            <span aria-hidden="true" className="flex shrink-0 text-xl text-candle">
              {Array.from({ length: Math.min(wins, 4) }, (_, win) => win).map((win) => (
                <Icon key={win} name="host" />
              ))}
            </span>
            <span className="shrink-0 pr-1 text-sm text-muted tabular-nums">
              {t("winsOf", { wins, plays })}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function NightMatches({ matches }: Pick<NightSummary, "matches">): ReactNode {
  const t = useTranslations("night");
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-2xl">{t("played", { count: matches.length })}</h2>
      <ol aria-label={t("matches")} className="flex flex-col gap-1.5">
        {matches.map((match, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a shared night's matches have no ids
          <li key={index}>
            {match.id ? (
              <Link href={`/history/${match.id}`} prefetch={false} className="panel block hover:border-muted">
                <Played match={match} />
              </Link>
            ) : (
              <div className="panel">
                <Played match={match} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function LatestResult({ match }: { match: NightMatch }): ReactNode {
  const t = useTranslations("night");
  const { titleOf } = useGameText();
  const outcome = outcomeMessage(match, ({ name, team }) => name ?? team ?? t("anonymous"));
  return (
    <span className="block truncate text-sm font-normal text-candle">
      {titleOf(match)}: {t(...outcome)}
    </span>
  );
}

function Played({ match }: { match: NightMatch }): ReactNode {
  const t = useTranslations("night");
  const { titleOf, iconOf, scoreOf } = useGameText();
  const { game, players } = match;
  const nameOf = ({ name, team }: (typeof players)[number]): string => name ?? team ?? t("anonymous");
  return (
    <span className="flex items-center gap-3 p-3">
      <Icon name={iconOf(game)} className="text-3xl text-candle" />
      <span className="min-w-0 grow leading-snug">
        <b className="block">{titleOf(match)}</b>
        <span className="block text-sm text-candle">{t(...outcomeMessage(match, nameOf))}</span>
        <span className="block text-sm text-muted">
          {players
            .map((player) => `${nameOf(player)}\u00a0${scoreOf(game, player.score)}`.trim())
            .join(" · ")}
        </span>
      </span>
    </span>
  );
}
