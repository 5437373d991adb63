import type { Seat } from "../../../core";
import type { Beat, Script } from "../../../narrator";
import { type CueId, newsScript, say } from "../script";
import type { TownView } from "../view";

/** Longer than any night. The table's next step is what ends it. */
const UNTIL_NEXT_STEP = { ms: 120_000 };

/** What is said on reaching a step. It reads only what is public, so every device would say the same. */
export function digitalScript(
  view: TownView,
  nameOf: (seat: Seat) => string,
  inOneRoom: boolean,
): Script<CueId> {
  // In one room, the masking sound covers who is touching their phone.
  const secretly = (id: CueId): Beat<CueId> => ({ ...say(id), hold: UNTIL_NEXT_STEP, eyesClosed: inOneRoom });
  switch (view.step) {
    case "deal":
      return [secretly("holdYourCard")];
    case "night":
      return [{ ...secretly("everyonePicks"), chime: "closeEyes" }];
    case "dawn":
      return [secretly("readYourNote")];
    case "talk":
      return [...newsScript(view, nameOf), say("talkNow")];
    case "vote":
      return [say("voteNow")];
    case "verdict":
      return [say("judgeNow")];
    default:
      return newsScript(view, nameOf);
  }
}
