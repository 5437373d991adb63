import { type CompanionOptions, type Pace, STANDARD_MATCH, USUAL_PACE } from "@nightkeeper/engine/last-night";
import type { CompanionRecord } from "@/features/companion/record";
import { Preference } from "@/storage/preference";

/** What a new table on this device starts with. */
export const tablePace = new Preference<Pace>("last-night.pace", USUAL_PACE);

/** A table keeps its own timers, whichever device narrates it. */
export const paceOf = ({ timers }: CompanionRecord): Pace => ({ ...tablePace.get(), ...timers });

export const tableOptions = new Preference<CompanionOptions>("last-night.options", {
  ...STANDARD_MATCH,
  culpritSignals: false,
  pointCards: "real",
});

/** How far a timed script had got, so that a reload neither restarts a night nor hands out a fresh timer. */
export const bookmark = new Preference("last-night.bookmark", { entry: "", beat: 0, holdMs: 0, at: 0 });
