import {
  checkPlayerCount,
  createRandom,
  type Refusal,
  range,
  type Seat,
  type Seed,
  shuffle,
} from "../../../core";
import { PLAYERS } from "../components";
import { pointStack } from "../points";
import { refuse } from "../refusals";
import type { CompanionOptions } from "../schemas";
import { enterPoints, give, notePoint, revealPoints, valuesUnknown } from "./awards";
import { stepCase } from "./case";
import { type CompanionEvent, MAX_SEATS, type Match, type MatchMove } from "./state";

export function setupMatch(options: CompanionOptions, seats: number, seed: Seed): Match {
  const values = shuffle(createRandom(seed), pointStack(options));
  return {
    options,
    players: range(seats).map(() => ({ pointCards: [] })),
    seated: range(seats),
    stack: valuesUnknown({ options }) ? values.map(() => null) : values,
    step: { name: "roles" },
    openCase: null,
    closedCases: [],
  };
}

/** Whether the app holds values that the players have not seen. */
export function keepsSecrets({ options }: Pick<Match, "options">): boolean {
  return options.pointCards === "app" && !options.everyCardWorthOne;
}

export function stepMatch(match: Match, move: MatchMove): CompanionEvent[] | Refusal {
  const step = match.step.name;
  if (step === "over") return refuse("notNow");
  if (move.type === "peek") return peek(match, move.seat);
  if (move.type === "notePoint") return notePoint(match, move);
  if (move.type === "stop") return step === "points" ? refuse("notNow") : stop(match);
  if (match.openCase) return stepCase(match, match.openCase, move);

  const beforeCase = step === "roles" || step === "betweenCases";
  if (move.type === "namePolice" && beforeCase) return openCase(match, move.seat);
  if (move.type === "give" && step === "gift") return give(match, move.to);
  if (move.type === "reseat" && beforeCase) return reseat(match, move.seated);
  if (move.type === "next" && step === "betweenCases") {
    match.step = { name: "roles" };
    return [];
  }
  if (step === "points" && move.type === (valuesUnknown(match) ? "enterPoints" : "revealPoints")) {
    return move.type === "enterPoints" ? enterPoints(match, move.pointCards) : revealPoints(match);
  }
  return refuse("notNow");
}

function openCase(match: Match, police: Seat): CompanionEvent[] | Refusal {
  if (!match.seated.includes(police)) return refuse("notSeated");
  match.openCase = { police, round: 0, eliminated: [] };
  match.step = { name: "evidence" };
  return [{ type: "caseOpened", to: "all", police }];
}

/**
 * Why a screen must not stop the match here. `stepMatch` does not ask,
 * because stored logs hold stops on a gift, and what follows them counts the cards without it.
 */
export function checkStop({ step }: Pick<Match, "step">): Refusal | null {
  return step.name === "gift" ? refuse("giftFirst") : null;
}

/** A case that is under way when the table stops counts for nobody. */
function stop(match: Match): CompanionEvent[] {
  match.openCase = null;
  match.step = { name: "points" };
  return [];
}

function peek(match: Match, seat: Seat): CompanionEvent[] | Refusal {
  const player = match.players[seat];
  if (!keepsSecrets(match) || !player?.pointCards.length) return refuse("nothingToPeekAt");
  player.peeked = player.pointCards.length;
  return [{ type: "peeked", to: "all", seat }];
}

/** Sets who sits where. Newcomers take the next unused seat numbers; leavers keep their cards. */
function reseat(match: Match, seated: Seat[]): CompanionEvent[] | Refusal {
  const refusal = checkPlayerCount(seated.length, PLAYERS);
  if (refusal) return refusal;
  const newcomers = seated.filter((seat) => seat >= match.players.length);
  const seats = match.players.length + newcomers.length;
  if (new Set(seated).size < seated.length || newcomers.some((seat) => seat >= seats))
    return refuse("notSeated");
  if (seats > MAX_SEATS) return refuse("tooManySeats", { max: MAX_SEATS });

  match.players.push(...newcomers.map(() => ({ pointCards: [] })));
  match.seated = [...seated];
  return [{ type: "reseated", to: "all", seated }];
}
