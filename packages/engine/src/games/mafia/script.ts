import type { Seat } from "../../core";
import type { Beat, Script } from "../../narrator";
import type { Role } from "./line-up";
import { isLastChance, type TownView } from "./view";

/** Who is called at night on one device. Two of a kind are called one by one. */
export type Called = "mafia" | "doctor" | "police" | `${"first" | "second"}${"Doctor" | "Police"}`;

export type CueId =
  | `${Called}${"Up" | "Down"}`
  | `was${Capitalize<Role>}`
  | ("passForCards" | "holdYourCard" | "passAtNight" | "everyonePicks" | "readYourNote" | "looksAgain")
  | (
      | "headsDown"
      | "headsUp"
      | "mafiaMeet"
      | "mafiaAlone"
      | "mafiaPick"
      | "doctorPick"
      | "policePick"
      | "policeAnswer"
    )
  | ("morningComes" | "killedAtNight" | "nobodyDied" | "lastChance" | "talkNow")
  | ("voteNow" | "showHands" | "votesAreIn" | "nobodyAccused" | "lastDefence" | "judgeNow" | "thumbsNow")
  | ("townHasDecided" | "executed" | "spared" | "mafiaWere" | "citizensWin" | "mafiaWin")
  | ("thirtySeconds" | "tenSeconds" | "timeUp");

export const DEFENCE_SECONDS = 30;

const ROLE_CUES = {
  mafia: "wasMafia",
  police: "wasPolice",
  doctor: "wasDoctor",
  citizen: "wasCitizen",
} as const;

export const say = (id: CueId, name?: string): Beat<CueId> => ({
  cue: name === undefined ? { id } : { id, values: { name } },
});

/** What a step has to tell before it asks anything. */
export type News = "morning" | "count" | "verdict";

export function newsOf({ step, days, story }: TownView): News | null {
  if (step === "talk" || story?.by === "killed") return "morning";
  if (step === "defence") return "count";
  if (step === "dusk" || story?.by === "executed" || story?.by === "quietDays")
    return days.at(-1)?.verdict ? "verdict" : "count";
  return null;
}

/** A first line that holds the room, and then the news. It reads only what is public. */
export function newsScript(view: TownView, nameOf: (seat: Seat) => string): Script<CueId> {
  const { victim = null, accused = null, verdict } = view.days.at(-1) ?? {};
  const death = (id: CueId, seat: Seat): Script<CueId> => {
    const role = view.deaths.find((each) => each.seat === seat)?.role;
    return [say(id, nameOf(seat)), ...(role ? [say(ROLE_CUES[role])] : [])];
  };
  switch (newsOf(view)) {
    case null:
      return [];
    case "morning":
      return [
        { ...say("morningComes"), chime: "openEyes" },
        ...(victim === null ? [say("nobodyDied")] : death("killedAtNight", victim)),
        ...(isLastChance(view) ? [say("lastChance")] : []),
      ];
    case "count":
      return [
        say("votesAreIn"),
        accused === null ? say("nobodyAccused") : say("lastDefence", nameOf(accused)),
      ];
    case "verdict":
      return [
        say("townHasDecided"),
        ...(verdict?.executed && accused !== null ? death("executed", accused) : [say("spared")]),
      ];
  }
}
