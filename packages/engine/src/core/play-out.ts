import type { Actor, DigitalRules, GameTypes } from "./contract";
import { isRefusal } from "./refusal";
import type { Seat } from "./seat";

export type Chooser<T extends GameTypes = GameTypes> = (view: T["view"], seat: Seat) => T["move"] | null;

/** The next move of a match with no people and no timers: a seat's if any has one, or else the clock's. */
export function nextMove<T extends GameTypes>(
  rules: DigitalRules<T>,
  state: T["state"],
  choose: Chooser<T>,
): { actor: Actor; move: T["move"] } | null {
  const prompts = rules.prompts(state);
  for (const actor of new Set(prompts.map((prompt) => prompt.actor))) {
    const move = typeof actor === "number" ? choose(rules.view(state, actor), actor) : null;
    if (move !== null) return { actor, move };
  }
  const waiting = prompts.find(({ defaultMove }) => defaultMove !== null);
  return waiting ? { actor: waiting.actor, move: waiting.defaultMove } : null;
}

/** Plays a match to its end, in place. */
export function playOut<T extends GameTypes>(
  rules: DigitalRules<T>,
  state: T["state"],
  choose: Chooser<T>,
  onEvents?: (events: T["event"][]) => void,
): void {
  for (let next = nextMove(rules, state, choose); next; next = nextMove(rules, state, choose)) {
    const events = rules.step(state, next.actor, next.move);
    if (isRefusal(events)) throw new Error(`${JSON.stringify(next)} was refused: ${events.refused}`);
    onEvents?.(events);
  }
}
