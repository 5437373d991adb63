import type { MatchPage, Replay } from "@nightkeeper/api";
import {
  type DigitalRules,
  type GameTypes,
  type Portrait,
  portraitsFor,
  type Seat,
  statesAlong,
} from "@nightkeeper/engine/core";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useMemo } from "react";
import { isMissing, queries } from "@/network/rpc";
import { isReplayOf } from "../history/game-views";
import { portraitsIn } from "../history/portraits";
import { nameInLog, usePlayerName } from "../history/words";

/** A finished digital match, played again by today's rules. */
export interface PastTable<T extends GameTypes = GameTypes> {
  match: MatchPage;
  module: DigitalId;
  rules: DigitalRules<T>;
  entries: (Replay<T>["entries"][number] & { move: T["move"] })[];
  /** The opening state, and the one after each entry. */
  states: T["state"][];
  live: NonNullable<Replay<T>["live"]>;
  portraits: Portrait[];
  nameOf(seat: Seat): string;
  /** The query that opens this match for its reader, on any of the pages about it. */
  access: string;
  /** Its page in the history. */
  path: string;
}

export type Lookup<T extends GameTypes> =
  | { table: PastTable<T> }
  | { problem: "missing" | "otherRules"; path: string }
  | { waiting: { isError: boolean; refetch(): unknown } };

/** The match that `?match=` names. */
export function usePastTable<Id extends DigitalId>(
  module: Id,
  rules: DigitalRules<ModuleTypes[Id]>,
): Lookup<ModuleTypes[Id]> {
  const query = useSearchParams();
  const playerName = usePlayerName();
  const [id, share] = [query.get("match") ?? "", query.get("share") ?? undefined];
  const found = useQuery(queries.history.match.queryOptions({ id, share }));
  const logged = useQuery(queries.history.replay.queryOptions({ id, share }, { staleTime: "static" }));
  const [match, replay] = [found.data, logged.data];
  const played = useMemo(() => {
    if (!isReplayOf(replay, module) || !replay.live) return null;
    const { live, seats } = replay;
    // A digital match's log has every move.
    const entries = replay.entries as PastTable<ModuleTypes[Id]>["entries"];
    return {
      live,
      entries,
      states: statesAlong(rules, rules.setup(live.options, seats, live.seed), entries),
    };
  }, [replay, module, rules]);

  const key = share ? `share=${encodeURIComponent(share)}` : "";
  const path = `/history/${encodeURIComponent(id)}${key && `?${key}`}`;
  if (isMissing(found.error) || isMissing(logged.error) || (replay && !played))
    return { problem: "missing", path };
  if (!match || !played) return { waiting: match ? logged : found };
  const { live, entries, states } = played;
  if (!states) return { problem: "otherRules", path };
  return {
    table: {
      ...{ match, module, rules, entries, states, live, path },
      portraits: portraitsFor(live.temperaments.length, portraitsIn(match.players)),
      nameOf: nameInLog(match, replay, playerName),
      access: `match=${id}${key && `&${key}`}`,
    },
  };
}
