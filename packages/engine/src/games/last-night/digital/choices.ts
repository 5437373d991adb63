import { ascending, pick, type Random, randomBelow, type Seat, shuffle } from "../../../core";
import { componentsFor, FIELDS } from "../components";
import type { DigitalMove } from "../schemas";
import { HAND, KILL } from "./cards";
import { giverOf, lastClosed, receiversOf } from "./case";
import { livingIn } from "./state";
import type { DigitalView } from "./view";

export { giverOf, lastClosed, livingIn, receiversOf };

/** The evidence that the viewer has seen with their own eyes, in hand or in a pile. None of it is the missing one. */
export function evidenceSeen({ own, case: { rounds } }: DigitalView): number[] {
  const inHand = own?.rounds.flatMap((round) => [...(round?.dealt ?? []), ...(round?.drawn ?? [])]) ?? [];
  return ascending(
    [...new Set([...inHand, ...rounds.flatMap(({ pile }) => pile ?? [])])].filter((card) => card !== KILL),
  );
}

export const suspectsIn = (view: DigitalView): Seat[] =>
  livingIn(view.case).filter((seat) => seat !== view.case.police);

export function randomMove(view: DigitalView, seat: Seat, random: Random): DigitalMove | null {
  const round = view.own?.rounds.at(-1);
  const { evidence } = componentsFor(view.case.seated.length);
  switch (view.step) {
    case "evidence":
      return view.own && !view.own.looked ? { type: "look" } : null;
    case "draft":
      return round && !round.discarded
        ? {
            type: "discard",
            cards: shuffle(random, [...round.dealt]).slice(0, randomBelow(random, HAND + 1)),
          }
        : null;
    case "testimony":
      if (!round || round.placed !== null) return null;
      if (
        randomBelow(random, 3) === 0 &&
        !view.case.rounds.at(-1)?.claims.some((made) => made.seat === seat)
      ) {
        return { type: "claim", claim: { kind: "saw", cards: [pick(random, evidence)] } };
      }
      return { type: "place", card: pick(random, round.hand) };
    case "culpritMove":
      return round && !round.tapped ? { type: "tap", field: pick(random, FIELDS) } : null;
    case "accusation":
      if (seat !== view.case.police) return null;
      if (!view.case.mustAccuse && randomBelow(random, 4) > 0) return { type: "holdBack" };
      return {
        type: "accuse",
        accusation: { suspect: pick(random, suspectsIn(view)), evidence: pick(random, evidence) },
      };
    case "gift": {
      if (seat !== giverOf(lastClosed(view))) return null;
      const to = pick(random, receiversOf(lastClosed(view)));
      return to === null ? { type: "giveNothing" } : { type: "give", to };
    }
    case "betweenCases":
      return view.seated.includes(seat) && !view.ready.includes(seat) ? { type: "next" } : null;
    default:
      return null;
  }
}
