import { type InnView, randomMove } from "@nightkeeper/engine/bloody-inn";
import { createRandom, range } from "@nightkeeper/engine/core";
import { seedOf } from "../measure";
import { requireRival, rivalGame, SEATS } from "./game";

const { Client, LobbyClient } = requireRival("boardgame.io/client") as typeof import("boardgame.io/client");
const { SocketIO } = requireRival("boardgame.io/multiplayer") as typeof import("boardgame.io/multiplayer");

/** Seats four of boardgame.io's own clients. Returns a way to play their game flat out, which gives the moves stored. */
export async function openRivalTable(
  server: string,
  game: number,
): Promise<(until: number) => Promise<number>> {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch("bloody-inn", { numPlayers: SEATS, setupData: game });
  const clients: ReturnType<typeof Client>[] = [];
  // Everyone joins before anyone connects: a connection rewrites the match's metadata, and can undo a join.
  const seats = [];
  for (const playerID of range(SEATS).map(String))
    seats.push(await lobby.joinMatch("bloody-inn", matchID, { playerID, playerName: playerID }));
  for (const { playerID, playerCredentials: credentials } of seats) {
    const client = Client({
      game: rivalGame,
      matchID,
      playerID,
      credentials,
      debug: false,
      multiplayer: SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } }),
    });
    client.start();
    await new Promise((resolve) => client.subscribe((state) => state && resolve(null)));
    clients.push(client);
  }
  const random = createRandom(seedOf(game));
  return (until) =>
    new Promise<number>((resolve) => {
      let answered = -1;
      setTimeout(() => resolve(Math.max(0, answered)), until - Date.now());
      for (const [seat, client] of clients.entries()) {
        client.subscribe((state) => {
          if (!state || state._stateID <= answered) return;
          if (state.ctx.gameover) resolve(state._stateID);
          else if (state.ctx.currentPlayer === String(seat)) {
            answered = state._stateID;
            setImmediate(() => client.moves.play?.(randomMove(state.G as InnView, seat, random)));
          }
        });
      }
    }).finally(() => {
      for (const client of clients) client.stop();
    });
}
