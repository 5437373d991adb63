import {
  type CompanionOptions,
  type CompanionView,
  knowsTheGame,
  type Pace,
  paceFor,
  STANDARD_MATCH,
  USUAL_PACE,
} from "@nightkeeper/engine/last-night";
import type { CompanionRecord } from "@/features/companion/record";
import { Preference } from "@/storage/preference";

/** What a new table on this device starts with. */
export const tablePace = new Preference<Pace>("last-night.pace", USUAL_PACE);

/** A table keeps its own timers, whichever device narrates it. */
export const paceOf = ({ timers }: CompanionRecord): Pace =>
  timers ? { ...USUAL_PACE, ...timers } : tablePace.get();

/** The full wording until everyone has been through a case, and the short one after that. */
export function paceNow(record: CompanionRecord, view: CompanionView): Pace {
  const pace = paceOf(record);
  return paceFor(pace, pace.short || knowsTheGame(view));
}

export const tableOptions = new Preference<CompanionOptions>("last-night.options", {
  ...STANDARD_MATCH,
  culpritSignals: false,
  pointCards: "real",
});

/** How far a timed script had got, so that a reload neither restarts a night nor hands out a fresh timer. */
export const bookmark = new Preference("last-night.bookmark", { entry: "", beat: 0, holdMs: 0, at: 0 });
