import type { LoggedGame } from "@nightkeeper/db";
import { CATALOGUE, GAME_IDS } from "@nightkeeper/engine/catalogue";
import { nameKey } from "@nightkeeper/engine/core";
import type { Db } from "../../plumbing/sql";
import { Directory } from "../directory";
import { type GameAbout, wonBy } from "../play-log";
import { isOurGame, type MatchRecord } from "../record";

/** A new game has nothing but its name and how it is won. */
export const blankGame = (id: string, ownerId: string | null, name: string, won: string): LoggedGame => ({
  ...{ id, ownerId, name, nameKey: nameKey(name), wonBy: won },
  ...{ aliases: null, mergedInto: null, importId: null, categories: null },
  ...{ bggId: null, minPlayers: null, maxPlayers: null },
});

const OURS = GAME_IDS.map((id) => ({
  ...blankGame(id, null, CATALOGUE[id].title, "highest"),
  bggId: CATALOGUE[id].boardGameGeekId ?? null,
}));

/** Our own games are in it too, so that a play of one of them joins its other matches. */
export const gamesOf = async (db: Db, ownerId: string): Promise<Directory<LoggedGame>> =>
  new Directory([...OURS, ...(await db.loggedGame.findMany({ where: { ownerId } }))]);

const aboutOf = (game: Pick<LoggedGame, "name" | "wonBy" | "bggId">): GameAbout => ({
  name: game.name,
  wonBy: wonBy.parse(game.wonBy),
  ...(game.bggId !== null && { bggId: game.bggId }),
});

/** What is known of each of these that is not one of our games. */
export async function aboutGames(db: Db, ids: string[]): Promise<Map<string, GameAbout>> {
  const logged = [...new Set(ids)].filter((id) => !isOurGame(id));
  if (logged.length === 0) return new Map();
  const select = { id: true, name: true, wonBy: true, bggId: true };
  const games = await db.loggedGame.findMany({ where: { id: { in: logged } }, select });
  return new Map(games.map((game) => [game.id, aboutOf(game)]));
}

export async function withGames<Match extends MatchRecord>(db: Db, matches: Match[]): Promise<Match[]> {
  const games = await aboutGames(
    db,
    matches.map(({ game }) => game),
  );
  return matches.map((match) => (games.has(match.game) ? { ...match, about: games.get(match.game) } : match));
}
