import type { ShownMatch } from "@nightkeeper/api";
import { contestOf } from "@nightkeeper/engine/logged";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { useGameText } from "../catalogue/useGameText";
import { usePlayerName, zoneOf } from "./words";

const FACES = 8;

export function MatchRow({ match }: { match: ShownMatch }): ReactNode {
  const t = useTranslations("history");
  const { titleOf, iconOf, scoreOf, wayOf } = useGameText();
  const format = useFormatter();
  const nameOf = usePlayerName();
  const { game, way, kind, players, log } = match;
  const you = players.find((player) => player.you);
  const byPlace = players.toSorted((a, b) => a.place - b.place);
  const contest = contestOf(log?.wonBy, players);
  const notes = [
    !log?.dateOnly && format.dateTime(match.finishedAt, { timeStyle: "short", timeZone: zoneOf(match) }),
    log ? log.location : (wayOf(match) ?? t(`ways.${way}`)),
    kind !== "people" && t(`kinds.${kind}`),
    log?.ignored && t("match.ignored"),
  ];
  /** A place says little where whole sides win or lose. */
  const badge = (): { text: string; won: boolean } | null => {
    const own = you ?? (log && contest === "together" ? players[0] : undefined);
    if (!own || kind === "abandoned" || contest === "undecided" || (!log && players.length === 1))
      return null;
    const bySides = log ? contest === "together" || log.wonBy === "teams" || log.wonBy === "none" : own.team;
    return { won: own.won, text: bySides ? t(own.won ? "won" : "lost") : t("place", { place: own.place }) };
  };
  const result = badge();
  return (
    <Link
      href={`/history/${match.id}`}
      prefetch={false}
      className="panel flex h-full items-center gap-3 p-3 hover:border-muted"
    >
      <Icon name={iconOf(game)} className="text-3xl text-candle" />
      <span className="min-w-0 grow leading-snug">
        <b className="mr-2">{titleOf(match)}</b>
        <span className="inline-flex -space-x-1 align-middle">
          {[...new Set(byPlace.flatMap(({ portrait }) => portrait ?? []))].slice(0, FACES).map((portrait) => (
            <Face key={portrait} portrait={portrait} className="size-6" />
          ))}
        </span>
        <span className="block text-sm">
          {[...byPlace.entries()].map(([index, player]) => (
            <span key={index}>
              {index > 0 && " · "}
              <span className={player.won && contest === "rivals" ? "font-semibold text-candle" : ""}>
                {`${(log && !player.name && player.team) || nameOf(player, match)}\u00a0${kind === "abandoned" ? "" : scoreOf(game, player.score)}`.trim()}
              </span>
            </span>
          ))}
        </span>
        <span className="block text-sm text-muted">{notes.filter(Boolean).join(" · ")}</span>
      </span>
      {result && (
        <b
          className={`shrink-0 rounded-full px-2.5 py-1 text-sm ${result.won ? "bg-candle text-ink" : "bg-raised"}`}
        >
          {result.text}
        </b>
      )}
    </Link>
  );
}
