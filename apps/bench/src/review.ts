import { decide } from "@nightkeeper/bots";
import {
  botsMove,
  type Choice,
  choicesOf,
  compare,
  EFFORT,
  LEAST_MISTAKE,
  REVIEW_LIMIT_MS,
  review,
} from "@nightkeeper/bots/review";
import { seedFor } from "@nightkeeper/cli/simulate";
import {
  type BloodyInn,
  bloodyInn,
  type InnMove,
  listMoves,
  STANDARD_INN,
} from "@nightkeeper/engine/bloody-inn";
import {
  clone,
  createRandom,
  isRefusal,
  itemAt,
  type Random,
  randomBelow,
  range,
  shuffle,
  sum,
} from "@nightkeeper/engine/core";
import type { Figures, Settings } from "./benchmark";
import { percentile, round, say } from "./measure";

const BLUNDER = 10;
const PLANTS_A_GAME = 4;
const TENFOLD = EFFORT.closeLook * 10;

type Entries = Parameters<typeof choicesOf>[1];

/** A legal action that seems to lose 10F or more, and the move that it loses to. */
function findBlunder(view: Choice["view"], random: Random): { move: InnMove; better: InnMove } | null {
  const choiceOf = (move: InnMove): Choice => ({ at: 0, view, played: { move } });
  const better = botsMove(choiceOf({ type: "pass" }), 0, EFFORT.search, random);
  const move = shuffle(random, listMoves(view, 0))
    .slice(0, 8)
    .find((each) => compare(choiceOf(each), 0, better, 30, random).francs >= BLUNDER);
  return move ? { move, better } : null;
}

/** Normal bots play, and the first seat's now and then blunders. */
function playGame(game: number): { choices: Choice[]; planted: Map<number, InnMove> } {
  const options = { ...STANDARD_INN, ruleSet: game % 2 ? "published" : "simplified" } as const;
  const state = bloodyInn.setup(options, 1 + (Math.floor(game / 2) % 4), seedFor("bench review", game));
  const random = createRandom(seedFor("bench review plants", game));
  const states: BloodyInn["state"][] = [clone(state)];
  const entries: Entries = [];
  const planted = new Map<number, InnMove>();
  for (let seat = state.inn.asked[0]; seat !== undefined; seat = state.inn.asked[0]) {
    const view = bloodyInn.view(state, seat);
    const plants =
      seat === 0 && view.phase === "night" && planted.size < PLANTS_A_GAME && randomBelow(random, 3) === 0;
    const blunder = plants ? findBlunder(view, random) : null;
    if (blunder) planted.set(entries.length, blunder.better);
    const question = { seat, view, seed: seedFor(game, entries.length), budget: { iterations: 1 } };
    // This module's bot makes this module's moves.
    const move =
      blunder?.move ??
      (decide({ module: "bloody-inn/digital", level: "normal", ...question })?.move as InnMove);
    const events = bloodyInn.step(state, seat, move);
    if (isRefusal(events)) throw new Error(`A move was refused: ${events.refused}`);
    entries.push({ actor: seat, move, events });
    states.push(clone(state));
  }
  return { choices: choicesOf(states, entries, 0), planted };
}

/** Whether the review calls noise a mistake, whether it finds real ones, and what it costs. */
export function run({ short }: Settings): Figures {
  const games = range(short ? 1 : 16).map((game) => {
    say(`game ${game + 1}`);
    const { choices, planted } = playGame(game);
    const before = process.cpuUsage();
    const weighed = review({ choices, seat: 0, seed: seedFor("review", game), limitMs: REVIEW_LIMIT_MS });
    const { user, system } = process.cpuUsage(before);
    const random = createRandom(seedFor("bench review judge", game));
    const judge = (index: number, move: InnMove): number =>
      compare(itemAt(choices, index), 0, move, TENFOLD, random).francs;
    return {
      seconds: (user + system) / 1e6,
      decisions: choices.length,
      flagged: weighed.flatMap(({ mistake, best }, index) =>
        mistake ? { said: mistake.francs, judged: judge(index, best) } : [],
      ),
      blunders: weighed.flatMap(({ at, mistake }, index) => {
        const better = planted.get(at);
        return better && judge(index, better) >= BLUNDER ? { found: mistake !== null } : [];
      }),
    };
  });
  const [flagged, blunders] = [games.flatMap((game) => game.flagged), games.flatMap((game) => game.blunders)];
  const confirmed = flagged.filter(({ judged }) => judged >= LEAST_MISTAKE).length;
  const found = blunders.filter((blunder) => blunder.found).length;
  const seconds = games.map((game) => game.seconds);
  const missed =
    confirmed < flagged.length * 0.9 || found < blunders.length * 0.9 || Math.max(...seconds) > 30;
  return {
    games: games.length,
    decisions: sum(games.map(({ decisions }) => decisions)),
    flagged: flagged.length,
    confirmed,
    meanErrorFrancs: round(sum(flagged.map(({ said, judged }) => Math.abs(said - judged))) / flagged.length),
    blunders: blunders.length,
    found,
    cpuSeconds: { median: round(percentile(seconds, 0.5)), most: round(Math.max(...seconds)) },
    failed: missed && !short ? "The review missed a target" : undefined,
  };
}
