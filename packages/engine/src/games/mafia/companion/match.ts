import { itemAt, type Refusal, type Seat, sum } from "../../../core";
import { countHands, giveVerdict } from "../day";
import { die, end } from "../ending";
import { lineUpOf, type Role } from "../line-up";
import { beginDay, beginNight, checkPick, closePicks } from "../night";
import { refuse } from "../refusals";
import type { CompanionMove, CompanionOptions } from "../schemas";
import { enter, livingIn, type Town, type TownEvent, tonight } from "../state";
import { callsOf } from "./calls";

export interface Match extends Town<CompanionOptions> {
  /** The order in which two of a kind are called. It is drawn, as seat order would tell each where the other sits. */
  calling: Seat[];
  /** How many have had their turn at the device, in this deal or night. */
  turns: number;
  /** Whoever it was passed to has picked, and is reading what came of it. */
  reading: boolean;
}

export type MatchMove = Exclude<CompanionMove, { type: "undo" }>;

const holdersOf = ({ calling, roles }: Match, role: Role): Seat[] =>
  calling.filter((seat) => roles[seat] === role);

/** For each turn of this night, the seats that it speaks for. A dead role's turn has none. */
export function turnsTonight(match: Match): Seat[][] {
  const { options, roles, nights } = match;
  const living = livingIn(match);
  if (options.device === "passed") return living.map((seat) => [seat]);
  return callsOf(lineUpOf(options, roles.length), nights.length, options.firstNightLook).map(
    ({ role, holder }) =>
      holdersOf(match, role).filter(
        (seat, index) => (role === "mafia" || index === holder) && living.includes(seat),
      ),
  );
}

/** Why whoever has the device cannot pick this player. */
export function checkTurn(match: Match, target: Seat): Refusal | null {
  const [seat = -1] = turnsTonight(match)[match.turns] ?? [];
  return checkPick(match, seat, target);
}

function takePick(match: Match, target: Seat | null, events: TownEvent[]): Refusal | null {
  const seats = turnsTonight(match)[match.turns];
  if (!seats || match.reading) return refuse("notNow");
  if (target !== null) {
    const refusal = checkTurn(match, target);
    if (refusal) return refusal;
    for (const seat of seats) {
      tonight(match).picks[seat] = target;
      events.push({ type: "picked", to: [], seat, target });
    }
  }
  if (match.options.device === "passed" && target !== null) match.reading = true;
  else match.turns++;
  return null;
}

function goOn(match: Match, events: TownEvent[]): Refusal | null {
  const { step, options } = match;
  if (match.reading || (step === "deal" && match.turns < match.roles.length)) {
    match.turns++;
    match.reading = false;
  } else if (step === "deal" || step === "dusk") {
    beginNight(match);
    match.turns = 0;
    // The mafia have met on their cards, so the device need not go round again for nothing.
    if (step === "deal" && options.device === "passed" && !options.firstNightLook) beginDay(match, events);
  } else if (step === "night" && match.turns === turnsTonight(match).length) {
    closePicks(match);
    beginDay(match, events);
  } else if (step === "talk") enter(match, "vote");
  else if (step === "defence") enter(match, "verdict");
  else return refuse("notNow");
  return null;
}

/** Nobody leaves in the dark, where the turns are counted, or while on trial. */
export const mayLeaveAt = (step: Match["step"]): boolean =>
  step === "talk" || step === "vote" || step === "dusk";

function play(match: Match, move: MatchMove, events: TownEvent[]): Refusal | null {
  const { step, roles } = match;
  const living = livingIn(match);
  if (step === "over") return refuse("notNow");
  switch (move.type) {
    case "next":
      return goOn(match, events);
    case "pick":
      return step === "night" ? takePick(match, move.target, events) : refuse("notNow");
    case "hands":
      if (step !== "vote" || move.hands.length !== roles.length) return refuse("notNow");
      if (move.hands.some((hands, seat) => hands > 0 && !living.includes(seat))) return refuse("notAlive");
      if (sum(move.hands) > living.length) return refuse("tooManyHands", { max: living.length });
      countHands(match, move.hands, events);
      return null;
    case "verdict":
      if (step !== "verdict") return refuse("notNow");
      if (move.yes + move.no >= living.length) return refuse("tooManyHands", { max: living.length - 1 });
      giveVerdict(match, move.yes, move.no, events);
      return null;
    case "leave":
      if (!mayLeaveAt(step)) return refuse("notNow");
      if (!living.includes(move.seat)) return refuse("notAlive");
      events.push({ type: "left", to: "all", seat: move.seat });
      die(match, move.seat, "left", events);
      return null;
    case "peek":
      if (step === "night" || move.seat >= (step === "deal" ? match.turns : roles.length))
        return refuse("notNow");
      events.push({ type: "peeked", to: "all", seat: move.seat });
      return null;
    case "stop":
      end(match, { winner: null, by: "stopped" }, events);
      return null;
  }
}

export function stepMatch(match: Match, move: MatchMove): TownEvent[] | Refusal {
  const events: TownEvent[] = [];
  return play(match, move, events) ?? events;
}

/** Which of its role's holders a seat is. */
export const holderNumber = (match: Match, seat: Seat): number =>
  holdersOf(match, itemAt(match.roles, seat)).indexOf(seat);
