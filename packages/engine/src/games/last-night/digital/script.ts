import type { Seat } from "../../../core";
import type { Beat, Script } from "../../../narrator";
import type { CueId } from "../companion/scripts";
import { AWARDS } from "../verdict";
import { lastClosed } from "./case";
import type { DigitalView } from "./view";

/** Longer than either secret window. The table's next step is what ends it. */
const UNTIL_NEXT_STEP = { ms: 60_000 };

/** What is said on reaching a step. It reads only what is public, so every device would say the same. */
export function digitalScript(
  view: DigitalView,
  nameOf: (seat: Seat) => string,
  inOneRoom: boolean,
): Script<CueId> {
  const { police, eliminated, mustAccuse, rounds } = view.case;
  const say = (id: CueId, seat?: Seat): Beat<CueId> => ({
    cue: seat === undefined ? { id } : { id, values: { name: nameOf(seat) } },
  });
  // In one room, the masking sound covers who is touching their phone.
  const secretly = (id: CueId): Beat<CueId> => ({
    ...say(id),
    chime: "closeEyes",
    hold: UNTIL_NEXT_STEP,
    eyesClosed: inOneRoom,
  });
  const marked = rounds.at(-1)?.count?.marked ?? null;
  const marking =
    marked === null
      ? say("nobodyMarked")
      : marked === police
        ? say("policeMarked")
        : say(eliminated.includes(marked) ? "eliminated" : "marked", marked);

  switch (view.step) {
    case "evidence":
      return [secretly("holdToSeeRole")];
    case "draft":
      return [
        ...(rounds.length === 1 ? [say("policeIs", police)] : []),
        ...(mustAccuse ? [say("lastRound")] : []),
        say("chooseDiscards"),
      ];
    case "testimony":
      return [say("testify"), say("placeCard")];
    case "culpritMove":
      return [secretly("everyoneTaps")];
    case "accusation":
      return [{ ...marking, chime: "openEyes" }, say(mustAccuse ? "mustAccuse" : "mayAccuse")];
    case "reveal":
      return [marking];
    case "gift": {
      const { verdict } = lastClosed(view);
      return [say(verdict), say(AWARDS[verdict].winner === "police" ? "policeGives" : "culpritGives")];
    }
    case "betweenCases":
      return [];
    case "over":
      return view.closedCases.length > 0 && !view.result?.stoppedEarly ? [say("matchOver")] : [];
  }
}
