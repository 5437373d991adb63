import type { MatchRecord } from "@nightkeeper/api";
import { nameKey } from "@nightkeeper/engine/core";
import { minutesOf } from "./words";

const GAMES = {
  "last-night": { name: "I Know What You Did Last Night" },
  "bloody-inn": { name: "The Bloody Inn", bggId: 180593 },
};

/** A link that opens this match as a new play in the BG Stats app. */
export function bgStatsLink(match: MatchRecord, anonymous: string): string {
  const play = {
    sourceName: "Nightkeeper",
    sourcePlayId: match.sourceId,
    playDate: new Date(match.finishedAt).toISOString().slice(0, 19).replace("T", " "),
    durationMin: minutesOf(match) ?? 0,
    game: { ...GAMES[match.game], sourceGameId: match.game, highestWins: true, noPoints: false },
    players: match.players.map(({ name, bot, first, won, place, score }, seat) => ({
      name: name ?? anonymous,
      // By name, so that the app is told who is who once, and not for every play.
      sourcePlayerId:
        name === null ? `${match.sourceId}-${seat}` : `${bot ? "bot" : "player"}-${nameKey(name)}`,
      startPlayer: first,
      winner: won,
      rank: place,
      score,
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(play))}`;
}
