import { itemAt, pick } from "@nightkeeper/engine/core";
import { type DigitalMove, type DigitalView, livingIn, suspectsIn } from "@nightkeeper/engine/last-night";
import { chance, type Turn } from "../bot";
import { oddsOfGuilt, theories } from "./beliefs";

/** How sure each level must be to accuse while waiting costs nothing. */
const SURE = { normal: 0.55, hard: 0.85 };
/** Roughly the police's chance in a case that the culprit could end in the next round. */
const ODDS_IF_WAITING = 0.3;

export function accuseOrHoldBack(turn: Turn<DigitalView>): DigitalMove {
  const { view, seat, level, random } = turn;
  const all = theories(view, seat, level === "hard", turn);
  const { odds } = itemAt(all, 0);
  const { culprit, missing } = pick(
    random,
    all.filter((theory) => theory.odds > odds * 0.999),
  );
  const accuse: DigitalMove = {
    type: "accuse",
    accusation: { suspect: level === "easy" ? pick(random, suspectsIn(view)) : culprit, evidence: missing },
  };
  const holdBack: DigitalMove = { type: "holdBack" };
  if (view.case.mustAccuse) return accuse;
  if (level === "easy") return chance(random, (view.case.rounds.length - 1) * 0.2) ? accuse : holdBack;

  const marked = view.case.rounds.at(-1)?.count?.marked ?? null;
  const lastWitness = livingIn(view.case).length === 3;
  if (view.options.accuseAfterReveal)
    return odds >= (lastWitness ? ODDS_IF_WAITING : SURE[level]) ? accuse : holdBack;
  // Holding back wins outright if the marked player is the culprit, and loses if they are the last witness.
  const turnsIn = oddsOfGuilt(all, marked);
  const endsNow = lastWitness && marked !== null && marked !== seat;
  return odds > turnsIn && (endsNow || odds >= SURE[level]) ? accuse : holdBack;
}
