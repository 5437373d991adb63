import { clone, type MatchResult, type Seat, type Viewer } from "../../../core";
import type { Role } from "../components";
import type { Count } from "../count";
import { matchResult, seatsThatPlayed, type TieBreak } from "../points";
import type { Claim, DigitalOptions } from "../schemas";
import type { DeckCard } from "./cards";
import { mustAccuse } from "./case";
import { handOf, isTrue, pileOf } from "./round";
import {
  type ClosedCase,
  currentRound,
  type DigitalStep,
  type Holder,
  type Honesty,
  isCaseOpen,
  type Match,
  type Round,
  roleIn,
} from "./state";

export interface PublicRound extends Pick<Round, "remarks"> {
  /** The living. How many they discarded is public, and that they have placed; which cards is not. */
  holders: { seat: Seat; discards: number | null; hasPlaced: boolean }[];
  claims: Round["claims"];
  /** Both null until the culprit's move is over. */
  pile: DeckCard[] | null;
  count: Count | null;
}

export interface OwnRound extends Holder {
  hand: DeckCard[];
}

export interface Recap {
  seat: Seat;
  saw: DeckCard[];
  held: DeckCard[];
  placed: DeckCard | null;
  claims: { claim: Claim; true: boolean | null }[];
}

export interface DigitalView {
  options: DigitalOptions;
  step: DigitalStep;
  moment: number;
  seated: Seat[];
  stackSize: number;
  /** Values are null but for the viewer's own, until the match is over. */
  players: { pointCardCount: number; pointCards: number[] | null; casesAsCulprit: number }[];
  /** The open case, or the one just closed. */
  case: { police: Seat; seated: Seat[]; eliminated: Seat[]; mustAccuse: boolean; rounds: PublicRound[] };
  closedCases: ClosedCase[];
  ready: Seat[];
  /** By round, once a case's awards are made. */
  recap: Recap[][] | null;
  /** By seat, once the match is over. It adds up the recaps, so a table without them is not told. */
  honesty?: Honesty[] | null;
  /** Null for the shared screen, a spectator, and a player who is not in this case. */
  own: {
    seat: Seat;
    role: Role;
    missing: number | null;
    pile: DeckCard[] | null;
    /** They have seen their role, in the window that is open for that. */
    looked?: boolean;
    rounds: (OwnRound | null)[];
  } | null;
  result: LastNightResult | null;
}

export interface LastNightResult extends MatchResult<TieBreak> {
  /** By seat. */
  pointCards: number[][];
  cases: Pick<ClosedCase, "police" | "culprit" | "seated" | "verdict">[];
}

export function resultOf(match: Match): LastNightResult | null {
  if (match.step !== "over") return null;
  return {
    ...matchResult(match.players, match.stoppedEarly, seatsThatPlayed(match.closedCases)),
    pointCards: match.players.map(({ pointCards }) => [...pointCards]),
    cases: match.closedCases.map(({ police, culprit, seated, verdict }) => ({
      police,
      culprit,
      seated,
      verdict,
    })),
  };
}

function publicRound(round: Round): PublicRound {
  return {
    holders: round.holders.map(({ seat, discarded, placed }) => ({
      seat,
      discards: discarded?.length ?? null,
      hasPlaced: placed !== null,
    })),
    claims: clone(round.claims),
    ...(round.remarks && { remarks: clone(round.remarks) }),
    pile: round.count && pileOf(round),
    count: clone(round.count),
  };
}

function recapOf({ holders, claims }: Round): Recap[] {
  return holders.map((holder) => ({
    seat: holder.seat,
    saw: [...holder.dealt, ...(holder.drawn ?? [])],
    held: handOf(holder),
    placed: holder.placed,
    claims: claims
      .filter(({ seat }) => seat === holder.seat)
      .map(({ claim }) => ({ claim: clone(claim), true: isTrue(claim, holder) })),
  }));
}

function ownPart(match: Match, seat: Seat): DigitalView["own"] {
  if (!match.case.seated.includes(seat)) return null;
  const role = roleIn(match.case, seat);
  return {
    seat,
    role,
    missing: role === "culprit" ? match.case.missing : null,
    pile: role === "culprit" && match.step === "culpritMove" ? pileOf(currentRound(match.case)) : null,
    looked: match.case.looked?.includes(seat) ?? false,
    rounds: match.case.rounds.map(({ holders }) => {
      const holder = holders.find((each) => each.seat === seat);
      return holder ? { ...clone(holder), hand: handOf(holder) } : null;
    }),
  };
}

export function viewMatch(match: Match, viewer: Viewer): DigitalView {
  const { options, step, moment } = match;
  const { police, seated, eliminated, rounds } = match.case;
  return {
    options,
    step,
    moment,
    seated: [...match.seated],
    stackSize: match.stack.length,
    players: match.players.map(({ pointCards, casesAsCulprit }, seat) => ({
      pointCardCount: pointCards.length,
      pointCards: step === "over" || seat === viewer ? [...pointCards] : null,
      casesAsCulprit,
    })),
    case: {
      police,
      seated: [...seated],
      eliminated: [...eliminated],
      mustAccuse: mustAccuse(match),
      rounds: rounds.map(publicRound),
    },
    closedCases: clone(match.closedCases),
    ready: [...match.ready],
    recap: options.recap && !isCaseOpen(step) && step !== "gift" ? rounds.map(recapOf) : null,
    honesty:
      options.recap && step === "over" && match.honesty?.cases === match.closedCases.length
        ? clone(match.honesty.bySeat)
        : null,
    own: typeof viewer === "number" ? ownPart(match, viewer) : null,
    result: resultOf(match),
  };
}
