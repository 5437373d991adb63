import { checkStop, type LastNightCompanion } from "@nightkeeper/engine/last-night";
import type { CarryOver } from "@/features/companion/left-behind";

/** Each device numbers its own newcomers, so a left-behind move finds its players again by name. */
export const carryOver: CarryOver<LastNightCompanion> = (move, { view, seatNow }) => {
  switch (move.type) {
    case "namePolice":
    case "peek":
    case "notePoint":
      return { ...move, seat: seatNow(move.seat) };
    case "accuse":
      return { ...move, suspect: seatNow(move.suspect) };
    case "tellTruth":
      return { ...move, culprit: seatNow(move.culprit) };
    case "give":
      return { ...move, to: move.to === null ? null : seatNow(move.to) };
    case "reseat":
      return { ...move, seated: move.seated.map(seatNow) };
    case "enterPoints": {
      const held = new Map(
        move.pointCards.flatMap((cards, seat) => (cards.length > 0 ? [[seatNow(seat), cards]] : [])),
      );
      return { ...move, pointCards: view.players.map((_, seat) => held.get(seat) ?? []) };
    }
    case "stop":
      return checkStop(view) ?? move;
    default:
      return move;
  }
};
