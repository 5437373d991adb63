import type { GameId, ModuleId } from "@nightkeeper/engine/registry";
import type { ComponentType } from "react";
import type { Drawing } from "@/art/woodcut";
import type { ScoreFormat } from "@/features/catalogue/game-info";
import type { PastMatchProps, StatisticsProps } from "@/features/history/game-views";
import type { Locale } from "@/i18n/locales";
import type { en as shared } from "@/messages/en";
import type { IconName } from "@/ui/icon-set";

/** A game's messages in one language. */
export interface GameMessages {
  /** What shared screens say of the game. Every page has it, as `games.<id>`. */
  about: {
    name: string;
    fullName: string;
    summary: string;
    /** Who designed and published it. */
    credit: string;
    /** The tile's main button, for a game that has a companion. */
    withCards?: string;
    /** The lead of the page that opens a live table. */
    onDevices: string;
    titles: Record<string, string>;
    links: Record<string, string>;
    /** What the history calls a match at its companion, if that has no real cards. */
    companionWay?: string;
    /** For each side and role that the history keeps. */
    roles?: Record<string, string>;
  };
  /** These two join the shared namespaces of the same names. */
  cues: object;
  refusals: object;
  namespaces: object;
}

export interface PageProps {
  query: Record<string, string | string[] | undefined>;
}

export interface Screen<Props, Own extends GameMessages = GameMessages> {
  load(): Promise<ComponentType<Props> | ComponentType>;
  /** The messages that the browser needs for it. */
  namespaces: (keyof Own["namespaces"] | keyof typeof shared)[];
}

export interface GamePage<Own extends GameMessages = GameMessages> extends Screen<PageProps, Own> {
  title: keyof Own["about"]["titles"];
  /** It opens with no network. */
  offline?: boolean;
}

/**
 * All that the web app knows of a game. Only the server reads it, and it loads each screen when that is asked for.
 * Annotate a manifest with this type: left to inference, its screens and the messages would define each other.
 */
export interface Manifest<
  Id extends GameId,
  Own extends GameMessages,
  Pictures extends Record<string, string>,
> {
  id: Id;
  icon: IconName;
  /** Empty for a plain number, or for a game with none. */
  score: ScoreFormat;
  messages: Record<Locale, Own>;
  pictures: Pictures;
  /** Our own, by name. The home screen and the lobby show its `cover`. */
  drawings: Record<"cover" | (string & {}), Drawing>;
  /** Each is served at `/<id>/<key>`. Shared screens link to `live`, `replay` and `rules`. */
  pages: Record<"live" | "replay" | "rules" | (string & {}), GamePage<Own>>;
  /** The page that shows a table of each module. */
  tablePages: Record<Extract<ModuleId, `${Id}/${string}`>, string>;
  /** For each companion that phones and a television can join, the page that its code leads to. */
  joinedPages?: Partial<Record<Extract<ModuleId, `${Id}/${string}`>, string>>;
  /** Its pages on the home screen. */
  tile: {
    withCards?: { page: string; icon: IconName };
    links: Record<keyof Own["about"]["links"], string>;
  };
  pastMatch: Screen<PastMatchProps, Own>;
  statistics: Screen<StatisticsProps, Own>;
  /** The form for a result from elsewhere opens on this game. */
  enteredByDefault?: boolean;
}
