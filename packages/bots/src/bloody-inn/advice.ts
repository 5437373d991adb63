import {
  afterMove,
  type Card,
  CHECK,
  defaultMove,
  faceOf,
  foresee,
  freePlaces,
  type InnMove,
  type InnView,
  isLastDay,
  type NightMove,
  play,
  playerAt,
  policeInRooms,
  resampleInn,
} from "@nightkeeper/engine/bloody-inn";
import { createRandom, itemAt, type Seat, sum } from "@nightkeeper/engine/core";
import { playToEnd } from "./search";

export type Reason =
  | "beforePolice"
  | "burialPays"
  | "clearsPolice"
  | "richGuest"
  | "helper"
  | "annexLater"
  | "moreHands"
  | "annexPays"
  | "annexRoom"
  | "annexPlaces"
  | "annexEffect"
  | "fewerCards"
  | "underTheCap"
  | "forWages"
  | "finalCount"
  | "noGain"
  | "nothingBetter"
  | "routine";

export interface Advice {
  reason: Reason;
  francs: number;
  /** The mean final score in the games that the search played out, if it searched. */
  expected: number | null;
}

type Why = Omit<Advice, "expected">;

const as = (reason: Reason, francs = 0): Why => ({ reason, francs });

/** The seat's score if nobody did anything more. On the last day no card is left to draw. */
function scoreAfter(view: InnView, seat: Seat, move: NightMove): number {
  const inn = resampleInn(view, createRandom("1".repeat(32)));
  play(inn, seat, move, []);
  return itemAt(playToEnd(inn, defaultMove), seat);
}

function whyBuild(view: InnView, seat: Seat, card: Card, pays: number): Why {
  const { rank, effect } = faceOf(card);
  if (rank > 0 && freePlaces(playerAt(view, seat)) === 0) return as("annexRoom");
  if (pays > 0) return as("annexPays", pays);
  if (effect.perk || effect.bonus) return as("annexEffect");
  return as(rank > 0 ? "annexPlaces" : "fewerCards");
}

/** The plainest thing that a move achieves. Each reason is a fact about this move at this table. */
export function reasonFor(view: InnView, seat: Seat, move: InnMove): Why {
  if (move.type === "pass") return as("nothingBetter");
  if (move.type !== "launder" && !("targets" in move)) return as("routine");
  const { payments, actsAgain } = foresee(view, seat, move);
  if (isLastDay(view) && !actsAgain) {
    const gain = scoreAfter(view, seat, move) - scoreAfter(view, seat, { type: "pass" });
    return gain > 0 ? as("finalCount", gain) : as("noGain");
  }
  if (move.type === "launder")
    return as(move.checks < 0 ? "forWages" : view.rules.unlimitedWealth ? "routine" : "underTheCap");

  const pays = sum(payments.map((each) => (each.seat === seat ? each.cash + each.checks * CHECK : 0)));
  const card = itemAt(move.targets, 0);
  if (move.type === "bury") return policeInRooms(view) ? as("beforePolice") : as("burialPays", pays);
  if (move.type === "build") return whyBuild(view, seat, card, pays);
  const clears = policeInRooms(view) && !policeInRooms(afterMove(view, seat, move, []));
  if (clears && playerAt(view, seat).corpses.length > 0 && !isLastDay(view)) return as("clearsPolice");
  if (move.type === "kill") return as("richGuest", sum(move.targets.map((each) => faceOf(each).pocket)));
  const { type } = faceOf(card);
  return as(type === "peasant" ? "moreHands" : type === "noble" ? "annexLater" : "helper");
}
