import { type Seat, sum } from "../../../core";
import { collectRent, type Payment, payFine, playerAt, post, wagesDue } from "../books";
import { exchange } from "../purse";
import { takeAction } from "./actions";
import { wageEarners } from "./choices";
import { policeInRooms, rentDue } from "./morning";
import type { InnBoard, InnEvent, NightMove } from "./state";
import { copyBoard } from "./view";

/** What a move would pay, and what the morning would bring if nothing else changed. */
export interface Forecast {
  payments: Payment[];
  /** What the cap would take from the mover. */
  lost: number;
  /** Unburied corpses that police in the rooms, or the end of the game, would find. */
  exposed: number;
  /** Accomplices who would leave unpaid. */
  unpaid: number;
  actsAgain: boolean;
}

export const isLastDay = ({ season, deckSize }: InnBoard & { deckSize: number }): boolean =>
  season === 2 && deckSize === 0;

/** A copy of the table just after a legal move, with nothing that would follow it. */
export function afterMove(board: InnBoard, seat: Seat, move: NightMove, events: InnEvent[]): InnBoard {
  const after = copyBoard(board);
  if (move.type === "launder") post(after, seat, "launder", exchange(move.checks), events);
  else if (move.type !== "pass") takeAction(after, seat, move, events);
  return after;
}

/** For a legal move. The table is left as it is. */
export function foresee(board: InnBoard & { deckSize: number }, seat: Seat, move: NightMove): Forecast {
  const events: InnEvent[] = [];
  const after = afterMove(board, seat, move, events);
  const player = playerAt(after, seat);
  const payments = events.filter((event) => event.type === "payment");

  const actsAgain = board.turn < board.players.length;
  const police = policeInRooms(after);
  const exposed = police || isLastDay(board) ? player.corpses.length : 0;
  if (police && !actsAgain) payFine(after, seat, exposed, 0, []);
  collectRent(after, seat, rentDue(after, seat), []);
  const unpaid = Math.max(0, wagesDue(player, wageEarners(after, player).length) - player.cash);
  return {
    payments,
    lost: sum(payments.map((payment) => (payment.seat === seat ? payment.lost : 0))),
    exposed,
    unpaid,
    actsAgain,
  };
}
