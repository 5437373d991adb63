import { wordsIn } from "@nightkeeper/engine/scripts";
import Link from "next/link";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Icon } from "@/ui/Icon";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useGameText } from "../catalogue/useGameText";
import { useKnown } from "../plays/known";
import { isNameOf, useScripts } from "../scripts/useScripts";
import { suggest } from "./suggestions";

export function NextGames({ players, tonight }: { players: number; tonight: string[] }): ReactNode {
  const t = useTranslations("night.next");
  const format = useFormatter();
  const [now] = useState(Date.now);
  const { ids, games } = useCatalogue();
  const { titleOf, iconOf } = useGameText();
  const ours = ids.map((id) => ({
    id,
    ...games[id].players,
    plays: 0,
    lastPlayedAt: null,
    title: titleOf({ game: id }),
    href: games[id].setUpPath,
  }));
  const [known, scripts, locale] = [useKnown().games, useScripts(), useLocale()];
  const narrated = scripts
    .map(({ id, script }) => {
      const {
        id: played = id,
        plays = 0,
        lastPlayedAt = null,
      } = known.find(({ name }) => isNameOf(script, name)) ?? {};
      return {
        ...script.players,
        id: played,
        plays,
        lastPlayedAt,
        title: wordsIn(script.name, locale),
        href: `/narrator?script=${id}`,
      };
    })
    .filter(({ id, title }, index, all) => title && all.findIndex((each) => each.id === id) === index);
  const logged = known
    .filter(({ id }) => !narrated.some((each) => each.id === id))
    .flatMap(({ id, name, minPlayers = 1, maxPlayers = 99, plays = 0, lastPlayedAt = null }) =>
      id
        ? { id, min: minPlayers, max: maxPlayers, plays, lastPlayedAt, title: name, href: `/log?game=${id}` }
        : [],
    );
  const offered = [[...ours, ...narrated], logged].flatMap((each) => suggest(each, players, tonight, now));
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-2xl">{t("title", { count: players })}</h2>
      {offered.length === 0 && <p className="text-muted">{t("none")}</p>}
      <ul className="grid grid-cols-2 gap-1.5 empty:hidden">
        {offered.map(({ id, title, href, min, max, lastPlayedAt }) => (
          <li key={id}>
            <Link
              href={href}
              prefetch={false}
              className="panel flex h-full min-h-14 items-center gap-2 px-2.5 py-2 leading-tight hover:border-muted"
            >
              <Icon name={iconOf(id)} className="text-2xl text-candle" />
              <span className="min-w-0">
                <b className="block">{title}</b>
                <span className="text-xs text-muted">
                  {tonight.includes(id)
                    ? t("again")
                    : lastPlayedAt
                      ? format.relativeTime(Math.min(lastPlayedAt, now), now)
                      : max < 99 && t("range", { min, max })}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
