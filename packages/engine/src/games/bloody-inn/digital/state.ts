import type { Random, Seat } from "../../../core";
import type { Books, Innkeeper, Payment } from "../books";
import type { Card } from "../cards";
import type { InnOptions } from "../rule-sets";
import type { InnMove } from "../schemas";
import type { InnResult } from "../scoring";

export interface GuestRoom {
  /** Null for a neutral room. */
  key: Seat | null;
  service: Seat | null;
  guest: Card | null;
}

export interface InnPlayer extends Innkeeper {
  hand: Card[];
  corpses: Card[];
  /** Has left the rest of this evening's guests to go in room order. */
  lodgesInOrder: boolean;
  /** How many accomplices must still be chosen to leave this morning. */
  unpaid: number;
}

/** At dawn the night's last player confirms; fines and wages are the morning's two choices. */
export type Phase = "evening" | "night" | "dawn" | "fines" | "wages" | "over";

/** All that lies open on the table. */
export interface InnBoard extends Books<InnPlayer> {
  options: InnOptions;
  day: number;
  season: 1 | 2;
  phase: Phase;
  first: Seat;
  /** How many guests have been lodged this evening, or actions taken tonight. */
  turn: number;
  /** Who must decide something now. */
  asked: Seat[];
  /** Who last chose an action tonight. */
  lastToAct: Seat | null;
  rooms: GuestRoom[];
  bistro: Card[];
  exit: Card[];
  /** Built, buried or seized. */
  gone: Card[];
  result: InnResult | null;
}

export interface Inn extends InnBoard {
  /** The top card is last. */
  deck: Card[];
  leftOut: Card[];
  random: Random;
}

export type Action = Extract<InnMove, { type: "bribe" | "build" | "kill" | "bury" }>;
export type NightMove = Action | Extract<InnMove, { type: "launder" | "pass" }>;

export type InnEvent =
  | Payment
  | ({ to: "all" } & (
      | { type: "evening"; day: number }
      | { type: "lodged"; seat: Seat; room: number; card: Card }
      | { type: "acted"; seat: Seat; move: NightMove; returned: Card[]; forced: boolean }
      | { type: "takenBack"; seat: Seat }
      | { type: "morning"; police: boolean }
      | { type: "seized" | "dismissed"; seat: Seat; cards: Card[] }
      | { type: "checkedOut"; cards: Card[] }
      | { type: "reshuffled"; size: number }
      | { type: "daySkipped" | "closed" }
    ));
