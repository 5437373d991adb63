import { type LedgerOptions, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { Preference } from "@/storage/preference";

/** A table with the box before it most likely plays by the box's rules. */
export const ledgerOptions = new Preference<Omit<LedgerOptions, "firstPlayer">>("bloody-inn.ledger", {
  ...STANDARD_INN,
  ruleSet: "published",
  followTurns: false,
});

/** No seconds means no turn timer. */
export const ledgerPace = new Preference("bloody-inn.pace", { announce: false, turnSeconds: 0 });
