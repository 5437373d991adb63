import { byKey, type GameId } from "@nightkeeper/engine/catalogue";
import type { Messages } from "next-intl";
import type { ComponentType } from "react";
import { GAMES } from "../games";
import type { PageProps } from "../games/manifest";
import type { Locale } from "../i18n/locales";
import { SHARED } from "./messages";

interface Loadable<Props> {
  load(): Promise<ComponentType<Props> | ComponentType>;
  namespaces: (keyof Messages)[];
}

interface ServedPage extends Loadable<PageProps> {
  offline?: boolean;
  titleIn(locale: Locale): string | undefined;
  /** The shared cues and its own game's. */
  cuesIn(locale: Locale): object;
}

/** Every page of every game, by its address. */
export const GAME_PAGES = new Map(
  GAMES.flatMap(({ id, pages, messages }) =>
    Object.entries(pages).map(([name, page]): [string, ServedPage] => {
      const titleIn = (locale: Locale): string | undefined => {
        const titles: Record<string, string> = messages[locale].about.titles;
        return titles[page.title];
      };
      const cuesIn = (locale: Locale): object => ({ ...SHARED[locale].cues, ...messages[locale].cues });
      return [`/${id}/${name}`, { ...page, titleIn, cuesIn }];
    }),
  ),
);

/** The pages that open with no network. */
export const OFFLINE_PAGES: string[] = [
  "/",
  ...[...GAME_PAGES].flatMap(([path, { offline }]) => (offline ? path : [])),
  "/tonight",
  "/log",
  "/pad",
  "/narrator",
  "/narrator/voice",
  "/offline",
];

/** One screen of each game, for a shared page that learns only in the browser which to show. */
export async function screenOfEachGame<Props>(
  pick: (game: (typeof GAMES)[number]) => Loadable<Props>,
): Promise<{ views: Record<GameId, ComponentType<Props>>; namespaces: (keyof Messages)[] }> {
  const views = GAMES.map(async (game): Promise<[GameId, unknown]> => [game.id, await pick(game).load()]);
  return {
    views: byKey(await Promise.all(views)),
    namespaces: GAMES.flatMap((game) => pick(game).namespaces),
  };
}
