import { countOf, pick } from "@nightkeeper/engine/core";
import {
  countSeats,
  type DigitalView,
  FIELDS,
  type Field,
  KILL,
  livingIn,
} from "@nightkeeper/engine/last-night";
import { best, chance, type Turn, unit } from "../bot";
import { evidenceClaimed, helpGiven, proven, vouchedBy } from "./beliefs";
import { COVERS } from "./habits";

/** How many pieces of evidence the table could still take for the missing one. */
function inDoubt(view: DigitalView, missing: number): number {
  const named = view.case.rounds.flatMap((round) =>
    round.holders.flatMap(({ seat }) => evidenceClaimed(round, seat)),
  );
  return (
    view.case.seated.length - new Set([...proven(view), ...named].filter((card) => card !== missing)).size
  );
}

/** A claim to have seen the missing evidence is believed only while other pieces are unaccounted for too. */
export function dareToLie({ view, seat, level, random }: Turn<DigitalView>, missing: number): boolean {
  if (level === "easy") return chance(random, 0.5);
  const toldAlready = vouchedBy(view, seat).includes(missing);
  return !toldAlready && inDoubt(view, missing) >= (level === "hard" ? 3 : 2) && chance(random, COVERS);
}

export function moveToken(
  { view, seat, level, random }: Turn<DigitalView>,
  missing: number,
  pile: number[],
): Field {
  if (level === "easy") return pick(random, FIELDS);
  const living = livingIn(view.case);
  const { police, mustAccuse } = view.case;
  const { accuseAfterReveal } = view.options;
  const lastWitness = living.length === 3;
  // Each death also clears a suspect, so killing pays only while the evidence is in doubt or suspects are many.
  const killingPays =
    level === "normal" || accuseAfterReveal || living.length > 4 || inDoubt(view, missing) > 2;
  const bluffs =
    level === "hard" && !accuseAfterReveal && (lastWitness || mustAccuse) && chance(random, 0.25);
  return best(FIELDS, (field) => {
    const { marked } = countSeats(living, police, countOf(pile, KILL), field);
    if (marked === seat) return bluffs ? 9 : -9;
    if (marked === null || marked === police) return unit(random);
    return killingPays ? 2 + helpGiven(view, marked, missing) + unit(random) : -1;
  });
}
