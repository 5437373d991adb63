import { createRequire } from "node:module";
import {
  type Inn,
  type InnMove,
  type InnOptions,
  listMoves,
  play,
  STANDARD_INN,
  setupInn,
  viewInn,
} from "@nightkeeper/engine/bloody-inn";
import type { Game } from "boardgame.io";
import { seedOf } from "../measure";

/** boardgame.io's entry points are folders, which only `require` can load. */
export const requireRival = createRequire(import.meta.url);
const { INVALID_MOVE } = requireRival("boardgame.io/core") as typeof import("boardgame.io/core");

export const OPTIONS: InnOptions = { ...STANDARD_INN, ruleSet: "published" };
export const SEATS = 4;

const asked = ({ G }: { G: Inn }): number => G.asked[0] ?? 0;

/** Our own Bloody Inn rules as a boardgame.io game: moves change `G` in place, the deck is hidden, and undo is off to spare it the copies. */
export const rivalGame: Game<Inn, Record<string, unknown>, number> = {
  name: "bloody-inn",
  disableUndo: true,
  setup: (_, game = 0) => setupInn(OPTIONS, SEATS, seedOf(game)),
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, move: InnMove) =>
        play(G, Number(playerID), move, []) ? INVALID_MOVE : undefined,
    },
  },
  turn: { minMoves: 1, maxMoves: 1, order: { first: asked, next: asked } },
  endIf: ({ G }) => (G.result ? { winner: String(G.result.standings[0]?.seat) } : undefined),
  playerView: ({ G }) => ("deck" in G ? viewInn(G, null) : G),
  ai: {
    enumerate: (G, _, playerID) =>
      G.result ? [] : listMoves(G, Number(playerID)).map((move) => ({ move: "play", args: [move] })),
  },
};
