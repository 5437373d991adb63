import type { ListedGame, PlayInput } from "@nightkeeper/api";
import { nameKey } from "@nightkeeper/engine/core";
import type { WonBy } from "@nightkeeper/engine/logged";
import type { GameId } from "@nightkeeper/engine/registry";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { queries } from "@/network/rpc";
import { Preference, usePreference } from "@/storage/preference";

/** A game as a form has it. */
export interface ChosenGame {
  name: string;
  wonBy: WonBy;
  ours?: GameId | undefined;
  categories?: string[] | undefined;
}

export type KnownGame = ChosenGame & Partial<Omit<ListedGame, keyof ChosenGame>>;

/** The latest that the server has said, for when it cannot be asked. The most recently played come first. */
export const known = new Preference<{
  games: KnownGame[];
  people: string[];
  /** Names that have been merged into another. */
  spellings: [typed: string, name: string][];
  teams: [name: string, team: string][];
}>("known", { games: [], people: [], spellings: [], teams: [] });

const KEPT = 1000;

const latestFirst = <Item extends { lastPlayedAt?: number | null }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => (b.lastPlayedAt ?? 0) - (a.lastPlayedAt ?? 0)).slice(0, KEPT);

/** A host's games and people, with or without a network. */
export function useKnown(): Omit<typeof known.usual, "teams"> {
  const games = useQuery(queries.games.list.queryOptions()).data;
  const people = useQuery(queries.regulars.list.queryOptions()).data?.hosted;
  useEffect(() => games && known.set({ games: latestFirst(games) }), [games]);
  useEffect(() => {
    if (!people) return;
    known.set({
      people: latestFirst(people).map(({ name }) => name),
      spellings: people.flatMap(({ name, merged = [] }) =>
        merged.map((part): [string, string] => [part.name, name]),
      ),
    });
  }, [people]);
  return usePreference(known);
}

/** So that the next play finds its game and its teams, before the server has heard of this one. */
export function rememberPlay({ game, wonBy, players }: PlayInput): void {
  const { games, teams } = known.get();
  const same = games.find(({ name }) => nameKey(name) === nameKey(game.name));
  const drawn = players.flatMap(({ name, team }): [string, string][] => (name && team ? [[name, team]] : []));
  known.set({
    games: game.ours ? games : [{ wonBy, ...same, ...game }, ...games.filter((each) => each !== same)],
    teams: drawn.length > 0 ? drawn : teams,
  });
}
