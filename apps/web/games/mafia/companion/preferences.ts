import { type CompanionOptions, type Pace, USUAL_PACE, USUAL_TOWN } from "@nightkeeper/engine/mafia";
import { Preference } from "@/storage/preference";

export const tableOptions = new Preference<CompanionOptions>("mafia.options", {
  ...USUAL_TOWN,
  device: "middle",
});

export const nightPace = new Preference<Pace>("mafia.pace", USUAL_PACE);

/** How far the day's timer had got, so that a reload hands out no fresh one. */
export const bookmark = new Preference("mafia.bookmark", { entry: "", beat: 0, holdMs: 0, at: 0 });
