import { pick, type Random, randomBelow, type Seat } from "../../../core";
import type { DigitalMove } from "../schemas";
import { STATEMENTS } from "../state";
import { askedAt, type DigitalView, statementsBy } from "./state";

/** Whether the table has something for this seat to do, which it has not done yet. */
export function isToMove({ step, living, done, days, own }: DigitalView, seat: Seat): boolean {
  if (step === "deal") return !done.includes(seat);
  if (step === "night") return living.includes(seat) && (own?.nights.at(-1)?.picks[seat] ?? null) === null;
  return askedAt(step, living, days.at(-1)?.accused ?? null).includes(seat) && !done.includes(seat);
}

/** It never turns on itself or, at night, on a partner. */
export function randomMove(view: DigitalView, seat: Seat, random: Random): DigitalMove | null {
  if (!isToMove(view, seat)) return null;
  const others = view.living.filter((each) => each !== seat);
  switch (view.step) {
    case "deal":
      return { type: "look" };
    case "night": {
      const strangers = others.filter((each) => !view.own?.partners.includes(each));
      return { type: "pick", target: pick(random, view.own?.maySaveSelf ? view.living : strangers) };
    }
    case "vote":
      return { type: "vote", suspect: pick(random, others) };
    case "verdict":
      return { type: "judge", execute: randomBelow(random, 2) === 0 };
    default:
      return statementsBy(seat, view.days.at(-1)).length === 0 && randomBelow(random, 4) === 0
        ? { type: "say", kind: pick(random, STATEMENTS), about: pick(random, others) }
        : { type: "next" };
  }
}
