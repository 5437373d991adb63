import type { MatchRecord } from "@nightkeeper/api";
import { nameKey } from "@nightkeeper/engine/core";
import type { GameInfo } from "../catalogue/game-info";
import { minutesOf } from "./words";

/** A link that opens this match as a new play in the BG Stats app. */
export function bgStatsLink(
  match: MatchRecord,
  game: Pick<GameInfo, "title" | "boardGameGeekId">,
  anonymous: string,
): string {
  const play = {
    sourceName: "Nightkeeper",
    sourcePlayId: match.sourceId,
    playDate: new Date(match.finishedAt).toISOString().slice(0, 19).replace("T", " "),
    durationMin: minutesOf(match) ?? 0,
    game: {
      name: game.title,
      bggId: game.boardGameGeekId,
      sourceGameId: match.game,
      highestWins: match.log?.wonBy !== "lowest",
      noPoints: match.players.every(({ score }) => score === null),
    },
    players: match.players.map(({ name, bot, first, won, place, score }, seat) => ({
      name: name ?? anonymous,
      // By name, so that the app is told who is who once, and not for every play.
      sourcePlayerId:
        name === null ? `${match.sourceId}-${seat}` : `${bot ? "bot" : "player"}-${nameKey(name)}`,
      startPlayer: first,
      winner: won,
      rank: place,
      ...(score !== null && { score }),
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(play))}`;
}
