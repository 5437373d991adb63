import { type BloodyInn, resampleInn } from "@nightkeeper/engine/bloody-inn";
import { type Bot, unit } from "../bot";
import { type Advice, reasonFor } from "./advice";
import { candidates } from "./candidates";
import { instinct, quickInstinct } from "./instinct";
import { search } from "./search";

/** By up to how many francs each level misjudges an action. */
const SLIP = { easy: 22, normal: 4, hard: 0 };

export const bloodyInnBot: Bot<BloodyInn, Advice> = {
  decide({ view, seat, level, random, budget }) {
    if (!view.asked.includes(seat)) return null;
    const imagined = resampleInn(view, random);
    const { move, expected } =
      level === "hard" && view.phase === "night"
        ? search(view, seat, candidates(imagined, seat), quickInstinct, random, budget)
        : { move: instinct(imagined, seat, () => unit(random) * SLIP[level]), expected: null };
    return { move, advice: { ...reasonFor(view, seat, move), expected } };
  },

  pace({ asked, phase }, seat) {
    if (!asked.includes(seat)) return null;
    return phase === "night" ? { waitMs: 1500, thinkMs: 800 } : { waitMs: 500, thinkMs: 100 };
  },
};
