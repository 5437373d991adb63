import type { LoggedGame, PrismaClient } from "@nightkeeper/db";
import { isRefusal, nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import { z } from "zod";
import { key, typedText } from "../../plumbing/inputs";
import { LIMITS } from "../../plumbing/limits";
import { notFound } from "../../plumbing/not-found";
import { newKey } from "../../plumbing/secrets";
import { type Db, Statement, sql } from "../../plumbing/sql";
import { type Directory, withAliases } from "../directory";
import { bggId, categories, gameAbout, headcount, title, wonBy } from "../play-log";
import { gameId, isOurGame } from "../record";
import type { Tasks } from "../tasks";
import { writeHistory } from "../writing";
import { gamesOf } from "./about";
import { movePlaysLater } from "./merging";

/** A game as a catalogue and an export hold it. */
export const gameRecord = gameAbout.extend({
  id: key,
  categories: categories.default([]),
  minPlayers: headcount.optional(),
  maxPlayers: headcount.optional(),
});
export type GameRecord = z.infer<typeof gameRecord>;

export interface ListedGame extends GameRecord {
  plays: number;
  lastPlayedAt: number | null;
}

export const gameChange = z.object({
  id: key.optional(),
  name: title,
  wonBy,
  bggId: bggId.nullish(),
  categories: categories.optional(),
  minPlayers: headcount.nullish(),
  maxPlayers: headcount.nullish(),
});

/** By name, so that a device with no network can log a new one. `ours` names one of our games instead. */
export const playedGame = z.object({
  name: typedText,
  ours: gameId.optional(),
  categories: categories.optional(),
});

// Prisma's `groupBy` gives the same, with an object made for each date on the way.
const playCounts = new Statement(
  (ownerId: string) => sql`
    SELECT game, count(*)::int AS plays, max("finishedAt") AS latest FROM "Match" WHERE "ownerId" = ${ownerId} GROUP BY game`,
  { game: "text", plays: "int4", latest: "timestamptz" },
);

export async function catalogueOf(db: Db, ownerId: string): Promise<GameRecord[]> {
  const games = await db.loggedGame.findMany({
    where: { ownerId, mergedInto: null },
    orderBy: { nameKey: "asc" },
  });
  return games.map((game) =>
    gameRecord.parse(Object.fromEntries(Object.entries(game).filter(([, value]) => value !== null))),
  );
}

function addGame(
  db: Db,
  games: Directory<LoggedGame>,
  data: { ownerId: string; name: string; wonBy: string },
): Promise<LoggedGame> | Refusal {
  if (!title.safeParse(data.name).success || nameKey(data.name) === "") return refuse("gameNameEmpty");
  if (games.size >= LIMITS.gamesAPerson) return refuse("tooManyGames", { max: LIMITS.gamesAPerson });
  return db.loggedGame.create({ data: { ...data, id: newKey(), nameKey: nameKey(data.name) } });
}

/** The id of the game that a play names. The catalogue learns a new one, its pad, and how many can play it. */
export async function gameOfPlay(
  db: Db,
  ownerId: string,
  { game: named, wonBy: won, seats }: { game: z.infer<typeof playedGame>; wonBy: string; seats: number },
): Promise<string | Refusal> {
  if (named.ours) return named.ours;
  const games = await gamesOf(db, ownerId);
  const found =
    games.named(named.name) ?? (await addGame(db, games, { ownerId, name: named.name, wonBy: won }));
  if (isRefusal(found)) return found;
  const { id, minPlayers, maxPlayers } = games.rootOf(found);
  await db.loggedGame.updateMany({
    where: { id },
    data: {
      ...(named.categories && { categories: named.categories }),
      minPlayers: Math.min(seats, minPlayers ?? seats),
      maxPlayers: Math.max(seats, maxPlayers ?? seats),
    },
  });
  return id;
}

/** A host's catalogue. */
export class Games {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tasks: Tasks,
  ) {}

  async of(ownerId: string): Promise<ListedGame[]> {
    const counts = new Map((await playCounts.rows(this.prisma, ownerId)).map((row) => [row.game, row]));
    return (await catalogueOf(this.prisma, ownerId)).map((game) => ({
      ...game,
      plays: counts.get(game.id)?.plays ?? 0,
      lastPlayedAt: counts.get(game.id)?.latest.getTime() ?? null,
    }));
  }

  /** Changes a game, or with no id adds one. Its plays keep the way that each was won. */
  save(ownerId: string, { id, ...change }: z.infer<typeof gameChange>): Promise<{ id: string } | Refusal> {
    return writeHistory(this.prisma, async (db) => {
      const games = await gamesOf(db, ownerId);
      const old = id === undefined ? undefined : games.byId(id);
      if (id !== undefined && (!old || isOurGame(id))) throw notFound();
      const { name, wonBy: won, categories: rows, minPlayers, maxPlayers } = change;
      const bearer = games.all.find((each) => each.nameKey === nameKey(name));
      if (bearer && games.rootOf(bearer) !== old) return refuse("gameNameTaken");
      if (nameKey(name) === "") return refuse("gameNameEmpty");
      const game = old ?? (await addGame(db, games, { ownerId, name, wonBy: won }));
      if (isRefusal(game)) return game;
      const [min, max] =
        minPlayers && maxPlayers && minPlayers > maxPlayers
          ? [maxPlayers, minPlayers]
          : [minPlayers, maxPlayers];
      await db.loggedGame.update({
        where: { id: game.id },
        data: {
          ...{ name, nameKey: nameKey(name), wonBy: won, aliases: withAliases(game, game.nameKey) },
          ...{ bggId: change.bggId ?? null, minPlayers: min ?? null, maxPlayers: max ?? null },
          ...(rows && { categories: rows }),
        },
      });
      return { id: game.id };
    });
  }

  /** The merged game's name goes on leading to the other, in later plays and imports. */
  async merge(ownerId: string, id: string, intoId: string): Promise<void> {
    await this.tasks.finishChangesOf(ownerId);
    await writeHistory(this.prisma, async (db) => {
      const games = await gamesOf(db, ownerId);
      const [from, chosen] = [games.byId(id), games.byId(intoId)];
      if (!from || !chosen || isOurGame(id)) throw notFound();
      const into = games.rootOf(chosen);
      if (from.mergedInto || from === into) return;
      await db.loggedGame.update({ where: { id }, data: { mergedInto: into.id } });
      await db.loggedGame.updateMany({ where: { id: into.id, bggId: null }, data: { bggId: from.bggId } });
      await movePlaysLater(db, ownerId, { from: id, into: into.id });
    });
    await this.tasks.finishChangesOf(ownerId);
  }

  /** Only one with no plays. Whatever was merged into it goes too. */
  remove(ownerId: string, id: string): Promise<Refusal | null> {
    return writeHistory(this.prisma, async (db) => {
      const games = await gamesOf(db, ownerId);
      const game = games.byId(id);
      if (!game || isOurGame(id)) throw notFound();
      if (await db.match.findFirst({ where: { ownerId, game: id }, select: { id: true } }))
        return refuse("notNow");
      const ids = games.all.filter((each) => games.rootOf(each) === game).map((each) => each.id);
      await db.loggedGame.deleteMany({ where: { id: { in: ids } } });
      return null;
    });
  }
}
