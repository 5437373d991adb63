import { GAME_IDS } from "../catalogue";
import { clone, isRefusal, nextMove } from "../core";

/**
 * What each game tells the contract suite of each of its modules, in its `testing/kit.ts`:
 * - `options`: the sets of options to try.
 * - `expectSound(state)`: what is true of every state, such as that no card is lost.
 * - `someMove(dice, view)`, for a companion: a move of the kinds that its screens make, legal or not.
 */
export const KITS = Object.assign(
  {},
  ...(await Promise.all(GAME_IDS.map(async (game) => (await import(`../games/${game}/testing/kit.ts`)).kit))),
);

const TRIES = 500;

/** A legal move at random, with whose it is. Null once the match has a result. */
export function someLegalMove(id, rules, state, roll) {
  const { someMove } = KITS[id];
  if (!someMove) return nextMove(rules, state, (view, seat) => rules.randomMove(view, seat, roll.random));
  if (rules.result(state)) return null;
  for (let tried = 0; tried < TRIES; tried++) {
    const move = someMove(roll, rules.view(state, "screen"));
    if (!isRefusal(rules.step(clone(state), "facilitator", clone(move))))
      return { actor: "facilitator", move };
  }
  throw new Error(`${id} refused ${TRIES} moves in a row`);
}
