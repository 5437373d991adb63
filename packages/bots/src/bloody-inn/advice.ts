import {
  buildingPays,
  type Card,
  faceOf,
  freePlaces,
  type InnMove,
  type InnView,
  playerAt,
  policeInRooms,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";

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
  | "annexEffect"
  | "underTheCap"
  | "forWages"
  | "nothingBetter"
  | "routine";

export interface Advice {
  reason: Reason;
  francs: number;
  /** The mean final score in the games that the search played out, if it searched. */
  expected: number | null;
}

/** The plainest thing that a move achieves. */
export function reasonFor(view: InnView, seat: Seat, move: InnMove): Omit<Advice, "expected"> {
  const player = playerAt(view, seat);
  const as = (reason: Reason, francs = 0): Omit<Advice, "expected"> => ({ reason, francs });
  if (move.type === "launder") return as(move.checks > 0 ? "underTheCap" : "forWages");
  if (move.type === "pass") return as("nothingBetter");
  if (!("targets" in move)) return as("routine");

  const { name, type, rank, pocket } = faceOf(move.targets[0] as Card);
  if (move.type === "bury")
    return policeInRooms(view)
      ? as("beforePolice")
      : as("burialPays", move.owners[0] === seat ? pocket : pocket / 2);
  if (move.type === "build") {
    if (rank > 0 && freePlaces(player) === 0) return as("annexRoom");
    return buildingPays(player, name) > 0 ? as("annexPays", buildingPays(player, name)) : as("annexEffect");
  }
  const policeLeft = view.rooms.some(
    ({ guest }) => guest !== null && faceOf(guest).type === "police" && !move.targets.includes(guest),
  );
  if (type === "police" && !policeLeft && player.corpses.length > 0) return as("clearsPolice");
  if (move.type === "kill") return as("richGuest", pocket);
  return as(type === "peasant" ? "moreHands" : type === "noble" ? "annexLater" : "helper");
}
