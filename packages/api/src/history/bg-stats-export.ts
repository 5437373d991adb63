import { CATALOGUE } from "@nightkeeper/engine/catalogue";
import { nameKey } from "@nightkeeper/engine/core";
import { localTime, type WonBy } from "@nightkeeper/engine/logged";
import { uuidOf } from "./imports/bg-stats";
import { isOurGame, type MatchRecord, type PlayerRecord } from "./record";

const YOU = 1;
const SCORING_SETTINGS: Record<WonBy, number> = { teams: 0, highest: 1, lowest: 2, none: 3, together: 4 };

/** One of the file's lists, whose entries plays refer to by number. */
class Numbered {
  readonly #entries = new Map<string, { id: number }>();

  constructor(
    private readonly scope: string,
    private readonly modificationDate: string,
    private readonly first = 1,
  ) {}

  idOf(key: string, fields: object, id = this.first + this.#entries.size): number {
    const known = this.#entries.get(key);
    if (known) return known.id;
    const { modificationDate } = this;
    this.#entries.set(key, { ...{ uuid: uuidOf(`${this.scope} ${key}`), modificationDate }, ...fields, id });
    return id;
  }

  async *list(): AsyncGenerator<object[]> {
    yield [...this.#entries.values()];
  }
}

/** A history in the format of BG Stats' own export. The plays come first, and make the other lists as they go. */
export function asBgStats(
  userId: string,
  matches: AsyncIterable<MatchRecord[]>,
): { head: object; lists: Record<"plays" | "games" | "players" | "locations", AsyncIterable<object[]>> } {
  const exportDate = localTime(Date.now(), "UTC");
  const players = new Numbered(`${userId} player`, exportDate, YOU + 1);
  const [games, locations] = [
    new Numbered(`${userId} game`, exportDate),
    new Numbered(`${userId} place`, exportDate),
  ];

  function playerOf({ name, you }: PlayerRecord): number {
    if (you) return players.idOf("YOU", { name: name ?? "Me", isAnonymous: false }, YOU);
    return players.idOf(nameKey(name ?? ""), {
      name: name ?? "Anonymous player",
      isAnonymous: name === null,
    });
  }
  function gameOf({ game, about }: MatchRecord): number {
    const ours = isOurGame(game) ? CATALOGUE[game] : undefined;
    const { name = ours?.title, bggId = ours?.boardGameGeekId ?? 0, wonBy = "highest" } = about ?? {};
    return games.idOf(game, {
      ...{ name, bggId, highestWins: wonBy !== "lowest", noPoints: wonBy === "none" },
      ...{ cooperative: wonBy === "together", usesTeams: wonBy === "teams" },
    });
  }
  function playOf(match: MatchRecord): object {
    const { sourceId, startedAt, finishedAt, timeZone, log } = match;
    const began = localTime(startedAt ?? finishedAt, timeZone);
    const playDate = log?.dateOnly ? `${began.slice(0, 10)} 10:00:00` : began;
    const teams = [...new Set(match.players.flatMap(({ team }) => team ?? []))].sort();
    return {
      ...{
        uuid: uuidOf(sourceId),
        playDate,
        entryDate: playDate,
        modificationDate: exportDate,
        gameRefId: gameOf(match),
      },
      ...(log?.location && { locationRefId: locations.idOf(log.location, { name: log.location }) }),
      durationMin: startedAt === null ? 0 : Math.round((finishedAt - startedAt) / 60_000),
      ...{
        usesTeams: teams.length > 0,
        manualWinner: true,
        scoringSetting: SCORING_SETTINGS[log?.wonBy ?? "highest"],
      },
      ignored: log?.ignored === true || match.kind === "abandoned",
      ...{
        bggId: log?.bggPlayId ?? 0,
        board: log?.variant ?? "",
        comments: log?.note ?? "",
        rounds: 0,
        expansionPlays: [],
      },
      playerScores: match.players.map((player, seat) => ({
        ...{
          playerRefId: playerOf(player),
          score: String(player.score ?? ""),
          winner: player.won,
          rank: player.place,
        },
        ...{ startPlayer: player.first, newPlayer: false, seatOrder: seat + 1, role: player.role ?? "" },
        team: player.team ? String(teams.indexOf(player.team)) : "",
      })),
    };
  }
  async function* plays(): AsyncGenerator<object[]> {
    for await (const batch of matches) yield batch.map(playOf);
    // The file names its owner, so they are in it even if they never played.
    players.idOf("YOU", { name: "Me", isAnonymous: false }, YOU);
  }
  return {
    head: {
      userInfo: { meRefId: YOU, device: "Nightkeeper", exportDate },
      challenges: [],
      tags: [],
      groups: [],
    },
    lists: { plays: plays(), games: games.list(), players: players.list(), locations: locations.list() },
  };
}
