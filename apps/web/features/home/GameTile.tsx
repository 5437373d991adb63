import type { GameId } from "@nightkeeper/engine/registry";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { Drawing } from "@/ui/Drawing";
import type { IconName } from "@/ui/icon-set";

export interface Tile {
  game: GameId;
  withCards: { page: string; icon: IconName; label: string } | undefined;
  links: { page: string; label: string }[];
}

export function GameTile({ game, withCards, links }: Tile): ReactNode {
  const t = useTranslations("home");
  const about = useTranslations(`games.${game}`);
  return (
    <section id={game} className="panel scroll-mt-2 flex flex-col overflow-hidden">
      <div className="parchment flex grow sm:flex-col">
        <div className="relative w-28 shrink-0 sm:aspect-3/1 sm:w-full">
          <Drawing sprite={game} name="cover" className="absolute size-full" />
        </div>
        <div className="self-center px-3 py-2.5 sm:self-stretch sm:px-5">
          <h2 className="text-xl sm:text-3xl">{about("fullName")}</h2>
          <p className="mt-0.5 text-sm leading-snug sm:text-base">{about("summary")}</p>
        </div>
      </div>
      <div className="grid grid-cols-2 gap-2 px-3 pt-3 sm:px-4 sm:pt-4">
        {withCards && (
          <LinkButton
            href={`/${game}/${withCards.page}`}
            look="main"
            icon={withCards.icon}
            className="col-span-2 min-h-12! px-2!"
          >
            {withCards.label}
          </LinkButton>
        )}
        <LinkButton href={`/${game}/live`} icon="phone" className="px-1! not-sm:text-sm">
          {t("onDevices")}
        </LinkButton>
        <LinkButton href={`/${game}/live?bots`} icon="bot" className="px-1! not-sm:text-sm">
          {t("againstBots")}
        </LinkButton>
      </div>
      <nav aria-label={about("name")} className="flex flex-wrap justify-center gap-x-4 px-3 not-sm:text-sm">
        {links.map(({ page, label }) => (
          <Link key={page} href={`/${game}/${page}`} prefetch={false} className="link py-3">
            {label}
          </Link>
        ))}
      </nav>
    </section>
  );
}
