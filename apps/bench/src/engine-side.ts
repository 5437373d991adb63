// Measures one side of the engine benchmark, and prints its rates.
import { type Policy, playToEnd, search } from "@nightkeeper/bots/search";
import {
  type BloodyInn,
  type Inn,
  listMoves,
  play,
  randomMove,
  setupInn,
  viewInn,
} from "@nightkeeper/engine/bloody-inn";
import { createRandom, isRefusal, itemAt, range, submit } from "@nightkeeper/engine/core";
import { moduleNamed } from "@nightkeeper/engine/registry";
import type { State } from "boardgame.io";
import { seedOf } from "./measure";
import { OPTIONS, requireRival, rivalGame, SEATS } from "./rival/game";

export interface Rates {
  games: number;
  /** Null for a side that has no search of its own. */
  iterations: number | null;
  /** The scores of the first games, which must be the same on both sides. */
  sample: string;
}

interface Side {
  /** Plays a random game, and gives its scores. */
  game(number: number): number[];
  /** Searches a game's first night with random playouts to the end, and gives the iterations made. */
  search?(number: number): number | Promise<number>;
}

function randomPolicy(number: number): Policy {
  const random = createRandom(seedOf(number + 1));
  return (inn, seat) => randomMove(inn, seat, random) ?? { type: "pass" };
}

const nightkeeper: Side = {
  game: (number) => playToEnd(setupInn(OPTIONS, SEATS, seedOf(number)), randomPolicy(number)),
  search(number) {
    const [inn, policy] = [setupInn(OPTIONS, SEATS, seedOf(number)), randomPolicy(number)];
    const asked = (): number => itemAt(inn.asked, 0);
    while (inn.phase !== "night") play(inn, asked(), policy(inn, asked()), []);
    return search(
      viewInn(inn, null),
      asked(),
      listMoves(inn, asked()),
      policy,
      createRandom(seedOf(number)),
      { iterations: 500 },
    ).iterations;
  },
};

/** Each move as a table takes it: parsed, held against the open prompts, and played on a copy that gives its events. */
const table: Side = {
  game(number) {
    const { rules, move: parser } = moduleNamed("bloody-inn/digital");
    const policy = randomPolicy(number);
    let state = rules.setup(OPTIONS, SEATS, seedOf(number));
    while (!state.inn.result) {
      const seat = itemAt(state.inn.asked, 0);
      const prompt = itemAt(rules.prompts(state), 0).id;
      const move = parser.parse(policy(state.inn, seat));
      const outcome = submit<BloodyInn>(rules, state, seat, { id: prompt, prompt, at: 0, move });
      if (isRefusal(outcome)) throw new Error(outcome.refused);
      state = outcome.state;
    }
    return state.inn.result.wealth.at(-1) ?? [];
  },
};

/** Its bare reducer, which is less than any of its clients or servers runs. */
function boardgameIo(): Side {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = requireRival(
    "boardgame.io/internal",
  ) as typeof import("boardgame.io/internal");
  const { MCTSBot } = requireRival("boardgame.io/ai") as typeof import("boardgame.io/ai");
  const game = ProcessGameConfig(rivalGame);
  const reducer = CreateGameReducer({ game });
  const playUntil = (number: number, phase: Inn["phase"]): State<Inn> => {
    const policy = randomPolicy(number);
    let state: State<Inn> = InitializeGame({ game, numPlayers: SEATS, setupData: number });
    while (state.G.phase !== phase) {
      const playerID = state.ctx.currentPlayer;
      state = reducer(state, {
        type: "MAKE_MOVE",
        payload: { type: "play", args: [policy(state.G, Number(playerID))], playerID },
      });
    }
    return state;
  };
  return {
    game: (number) => playUntil(number, "over").G.result?.wealth.at(-1) ?? [],
    async search(number) {
      const state = playUntil(number, "night");
      const bot = new MCTSBot({
        game,
        enumerate: game.ai?.enumerate ?? (() => []),
        seed: number,
        iterations: 25,
        playoutDepth: () => 10_000,
      });
      return (await bot.play(state, state.ctx.currentPlayer)).metadata.visits;
    },
  };
}

/** Units of work for each second of the process's CPU, after as long again to warm up. */
async function rateOf(ms: number, work: (number: number) => number | Promise<number>): Promise<number> {
  let rate = 0;
  for (const _ of ["warm-up", "measured"]) {
    const [began, cpu] = [performance.now(), process.cpuUsage()];
    let units = 0;
    for (let number = 0; performance.now() - began < ms; number++) units += await work(number);
    const { user, system } = process.cpuUsage(cpu);
    rate = (units / (user + system)) * 1e6;
  }
  return rate;
}

const side =
  process.argv[2] === "boardgameIo" ? boardgameIo() : process.argv[2] === "table" ? table : nightkeeper;
const ms = Number(process.argv[3]);
const rates: Rates = {
  sample: range(5).map(side.game).join(" "),
  games: await rateOf(ms, (number) => Number(side.game(number).length > 0)),
  iterations: side.search ? await rateOf(ms, side.search) : null,
};
console.log(JSON.stringify(rates));
