import type { MatchPage, PlayerStatistics, Replay } from "@nightkeeper/api";
import type { Seat } from "@nightkeeper/engine/core";
import type { GameId, ModuleId, ModuleTypes } from "@nightkeeper/engine/registry";
import type { ComponentType } from "react";

/** What a game's view of one of its matches is given. */
export interface PastMatchProps {
  match: MatchPage;
  replay: Replay | undefined;
  /** By the seat that the log speaks of, which need not be a place in `match.players`. */
  nameOf(seat: Seat): string;
}

/** What a game's own charts on the statistics page are given. */
export type StatisticsProps = Pick<PlayerStatistics, "facts">;

/** Each game's view. Its code loads when it is first drawn. */
export type GameViews<Props> = Record<GameId, ComponentType<Props>>;

/** A log holds the moves and events of the module that it names. */
export const isReplayOf = <Id extends ModuleId>(
  replay: Replay | undefined,
  ...modules: Id[]
): replay is Replay<ModuleTypes[Id]> => modules.some((module) => module === replay?.module);
