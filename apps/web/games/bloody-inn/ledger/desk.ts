import type { LedgerMove, LedgerView } from "@nightkeeper/engine/bloody-inn";
import type { Refusal, Seat } from "@nightkeeper/engine/core";

/** Where entries are made: the facilitator's device, or a player's phone. */
export interface Desk {
  tableId: string;
  view: LedgerView;
  /** The player whose phone it is. */
  by?: Seat;
  nameOf(seat: Seat): string;
  /** Resolves to whether the move was made. */
  play(move: LedgerMove): Promise<boolean>;
  setRefusal(refusal: Refusal | null): void;
}
