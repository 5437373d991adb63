import type { PhoneRules } from "../../../core";
import { type BloodyInnLedger, bloodyInnLedger } from "./rules";

/** On their own phone a player enters what they did, and strikes out what they entered. */
export const ledgerPhones: PhoneRules<BloodyInnLedger> = {
  request({ lines }, seat, move) {
    const isOwn =
      move.type === "amend"
        ? move.entry === null && !move.together && lines[move.line - 1]?.by === seat
        : "seat" in move && move.seat === seat;
    return isOwn ? { ...move, by: seat } : null;
  },
  view: bloodyInnLedger.view,
};
