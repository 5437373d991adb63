import { countOf, itemAt, pick, type Random, type Refusal, type Seat, shuffle } from "../../../core";
import { componentsFor } from "../components";
import { lastRound } from "../options";
import { refuse } from "../refusals";
import { type Accusation, AWARDS, giftChoices, judge, type Verdict } from "../verdict";
import { beginRound, count, isTrue } from "./round";
import {
  type Case,
  type ClosedCase,
  currentRound,
  type DigitalEvent,
  enter,
  livingIn,
  type Match,
  roleIn,
} from "./state";

export function dealCase(random: Random, seated: Seat[]): Case {
  const roles = shuffle(random, [...seated]);
  const missing = pick(random, componentsFor(seated.length).evidence);
  return {
    police: itemAt(roles, 0),
    culprit: itemAt(roles, 1),
    missing,
    seated: [...seated],
    eliminated: [],
    rounds: [],
  };
}

/** The window for seeing roles and evidence has closed. */
export function startRounds(match: Match, events: DigitalEvent[]): void {
  const { police, culprit, missing, seated } = match.case;
  delete match.case.looked;
  events.push({ type: "caseOpened", to: "all", police });
  for (const seat of seated)
    events.push({ type: "roleDealt", to: [seat], seat, role: roleIn(match.case, seat) });
  events.push({ type: "evidenceSeen", to: [culprit], missing });
  beginRound(match, events);
}

export const mustAccuse = (match: Match): boolean =>
  match.case.rounds.length >= (lastRound(match.options, match.case.seated.length) ?? Infinity);

export const lastClosed = ({ closedCases }: Pick<Match, "closedCases">): ClosedCase =>
  itemAt(closedCases, closedCases.length - 1);

function award(match: Match, seat: Seat, events: DigitalEvent[]): void {
  const value = match.stack.pop();
  if (value === undefined) return;
  itemAt(match.players, seat).pointCards.push(value);
  lastClosed(match).awarded.push(seat);
  events.push({ type: "awarded", to: "all", seat }, { type: "pointsSeen", to: [seat], seat, value });
}

/** Only the latest case's cards are kept, so its claims are judged as it closes. */
function judgeClaims(match: Match): void {
  const { cases = 0, bySeat = [] } = match.honesty ?? {};
  match.honesty = {
    cases: cases + 1,
    bySeat: match.players.map((_, seat) => {
      const judged = match.case.rounds.flatMap(({ holders, claims }) => {
        const holder = holders.find((each) => each.seat === seat);
        // To say the same again is not another lie.
        const made = new Map(
          claims.filter((each) => each.seat === seat).map(({ claim }) => [JSON.stringify(claim), claim]),
        );
        return holder ? [...made.values()].map((claim) => isTrue(claim, holder)) : [];
      });
      const { lies = 0, truths = 0 } = bySeat[seat] ?? {};
      return { lies: lies + countOf(judged, false), truths: truths + countOf(judged, true) };
    }),
  };
}

function closeCase(
  match: Match,
  verdict: Verdict,
  accusation: Accusation | null,
  events: DigitalEvent[],
): void {
  const { police, culprit, missing, seated, eliminated, rounds } = match.case;
  match.closedCases.push({
    police,
    culprit,
    missing,
    seated: [...seated],
    eliminated: [...eliminated],
    rounds: rounds.length,
    verdict,
    accusation,
    awarded: [],
  });
  itemAt(match.players, culprit).casesAsCulprit++;
  judgeClaims(match);
  events.push({ type: "caseClosed", to: "all", verdict, culprit, missingEvidence: missing });
  const { winner, draws } = AWARDS[verdict];
  for (let drawn = 0; drawn < draws; drawn++) award(match, match.case[winner], events);
  enter(match, match.stack.length === 0 ? "over" : "gift");
}

/** The marked player shows their role. Returns whether the case goes on. */
function reveal(match: Match, events: DigitalEvent[]): boolean {
  const { police, culprit, eliminated } = match.case;
  const marked = currentRound(match.case).count?.marked ?? null;
  if (marked === null || marked === police) return true;
  if (marked !== culprit) {
    eliminated.push(marked);
    events.push({ type: "eliminated", to: "all", seat: marked });
    if (livingIn(match.case).length > 2) return true;
  }
  closeCase(match, marked === culprit ? "turnedIn" : "noWitnessLeft", null, events);
  return false;
}

export function endCulpritMove(match: Match, events: DigitalEvent[]): void {
  count(match, events);
  if (!match.options.accuseAfterReveal || reveal(match, events)) enter(match, "accusation");
}

export function holdBack(match: Match, events: DigitalEvent[]): Refusal | null {
  if (mustAccuse(match)) return refuse("mustAccuse");
  const out = match.case.eliminated.length;
  if (!match.options.accuseAfterReveal && !reveal(match, events)) return null;
  if (match.case.eliminated.length > out) enter(match, "reveal");
  else beginRound(match, events);
  return null;
}

export function accuse(match: Match, chosen: Accusation | null, events: DigitalEvent[]): Refusal | null {
  const { police, culprit, missing, seated } = match.case;
  const suspects = livingIn(match.case).filter((seat) => seat !== police);
  const { evidence } = componentsFor(seated.length);
  if (chosen && !suspects.includes(chosen.suspect)) return refuse("cannotBeSuspect");
  if (chosen && !evidence.includes(chosen.evidence)) return refuse("noSuchEvidence", { max: seated.length });
  const accusation = chosen ?? {
    suspect: pick(match.random, suspects),
    evidence: pick(match.random, evidence),
  };
  events.push({ type: "accused", to: "all", ...accusation });
  closeCase(match, judge(accusation, culprit, missing), accusation, events);
  return null;
}

export const giverOf = (closed: ClosedCase): Seat => closed[AWARDS[closed.verdict].winner];

export const receiversOf = ({ verdict, seated, police, culprit }: ClosedCase): (Seat | null)[] =>
  giftChoices(verdict, seated, police, culprit);

export function give(match: Match, chosen: Seat | null | "random", events: DigitalEvent[]): Refusal | null {
  const receivers = receiversOf(lastClosed(match));
  if (chosen !== "random" && !receivers.includes(chosen)) return refuse("cannotReceiveGift");
  const to = chosen === "random" ? pick(match.random, receivers) : chosen;
  if (to !== null) award(match, to, events);
  enter(match, match.stack.length === 0 ? "over" : "betweenCases");
  return null;
}
