import { byKey, type GameId, type Merged } from "@nightkeeper/engine/catalogue";
import { GAMES, type MANIFESTS } from "../games";
import type { Locale } from "../i18n/locales";
import { en } from "../messages/en";
import { ko } from "../messages/ko";
import { joinUnique } from "./join-unique";

/** English gives the shape, so a key that is missing in Korean, or misspelt in code, is a type error. */
export const SHARED: Record<Locale, typeof en> = { en, ko };

type Own<Id extends GameId = GameId> = (typeof MANIFESTS)[Id]["messages"][Locale];

type Messages = typeof en &
  Merged<Own["namespaces"]> & {
    games: { [Id in GameId]: Own<Id>["about"] };
    cues: Merged<Own["cues"]>;
    refusals: Merged<Own["refusals"]>;
  };

function messagesIn(locale: Locale): Messages {
  const shared = SHARED[locale];
  const own = GAMES.map(({ messages }) => messages[locale]);
  return {
    ...joinUnique(
      shared,
      own.map(({ namespaces }) => namespaces),
    ),
    games: byKey(GAMES.map(({ id, messages }) => [id, messages[locale].about])),
    cues: joinUnique(
      shared.cues,
      own.map(({ cues }) => cues),
    ),
    refusals: joinUnique(
      shared.refusals,
      own.map(({ refusals }) => refusals),
    ),
  };
}

export const MESSAGES: Record<Locale, Messages> = { en: messagesIn("en"), ko: messagesIn("ko") };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}
