import { bloodyInnBot, choicesOf, REVIEW_LIMIT_MS, review, type Weighed } from "@nightkeeper/bots/review";
import type { InnView } from "@nightkeeper/engine/bloody-inn";
import { createRandom, type Seat, type Seed } from "@nightkeeper/engine/core";
import { expose } from "comlink";

/** Always the same, so that a review says the same each time. It has nothing to do with the match's. */
const REVIEW_SEED = "5eed".repeat(8);
const THINK_MS = 700;

const bot = {
  review(
    ...[states, entries, seat, onProgress]: [...Parameters<typeof choicesOf>, (share: number) => void]
  ): Weighed[] {
    return review({
      choices: choicesOf(states, entries, seat),
      seat,
      seed: REVIEW_SEED,
      limitMs: REVIEW_LIMIT_MS,
      onProgress,
    });
  },

  decide: (view: InnView, seat: Seat, seed: Seed): ReturnType<typeof bloodyInnBot.decide> =>
    bloodyInnBot.decide({ view, seat, level: "hard", random: createRandom(seed), budget: { ms: THINK_MS } }),
};

export type BotInWorker = typeof bot;

expose(bot);
