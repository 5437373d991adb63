import type { PhoneRules } from "../../../core";
import { keepsSecrets } from "./match";
import { type LastNightCompanion, lastNightCompanion } from "./rules";

/** On their own phone a player looks at their point cards, or says what their real ones are. */
export const lastNightPhones: PhoneRules<LastNightCompanion> = {
  request: (_state, seat, move) =>
    (move.type === "peek" || move.type === "notePoint") && move.seat === seat ? move : null,

  looks: ({ type }) => type === "peek",

  // A card that the app drew stays here until a peek is in the log, as until then its draw can be undone.
  view(state, seat, hasLooked) {
    const view = lastNightCompanion.view(state, seat);
    const own = view.players[seat];
    if (own?.pointCards && keepsSecrets(view) && !view.result)
      own.pointCards = own.pointCards.slice(0, hasLooked ? own.knownCount : 0);
    return view;
  },
};
