import type { Seat } from "../../../core";
import type { Beat, Script } from "../../../narrator";
import { type CueId, DEFENCE_SECONDS, newsOf, newsScript, say } from "../script";
import { type Call, callsOf } from "./calls";
import type { CompanionView } from "./rules";

/** In seconds. */
export interface Pace {
  /** For a role to reach over and tap. The mafia, who must agree, get half as much again. */
  pick: number;
}

export const USUAL_PACE: Pace = { pick: 8 };

const [SETTLE_MS, MEET_MS, ANSWER_MS] = [2500, 5000, 2000];

export interface NightBeat extends Beat<CueId> {
  /** What the screen shows meanwhile, for which of the night's turns. */
  shows?: { what: "faces" | "answer"; turn: number };
}

const PICK_CUES = { mafia: "mafiaPick", doctor: "doctorPick", police: "policePick" } as const;

/**
 * A night with the device in the middle, from the turn that it has come to. It reads only what is public.
 * The police's answer is given again if it was the last thing, as a reload may have cut it off.
 */
export function nightScript({ lineUp, round, options, turns }: CompanionView, pace: Pace): NightBeat[] {
  const dark = (id: CueId, ms?: number): NightBeat => ({
    ...say(id),
    eyesClosed: true,
    ...(ms && { hold: { ms } }),
  });
  const wake = ({ who, role }: Call, turn: number): NightBeat[] => {
    const ms = pace.pick * (role === "mafia" ? 1500 : 1000);
    const pick: NightBeat = {
      ...dark(PICK_CUES[role]),
      hold: { ms, countdown: true },
      shows: { what: "faces", turn },
    };
    const answer: NightBeat = { ...dark("policeAnswer", ANSWER_MS), shows: { what: "answer", turn } };
    if (turn < turns - (role === "police" ? 1 : 0)) return [];
    return [
      dark(`${who}Up`),
      ...(turn < turns ? [] : [pick]),
      ...(role === "police" ? [answer] : []),
      dark(`${who}Down`, SETTLE_MS),
    ];
  };
  const meeting = [
    dark("mafiaUp"),
    dark(lineUp.mafia > 1 ? "mafiaMeet" : "mafiaAlone", MEET_MS),
    dark("mafiaDown", SETTLE_MS),
  ];
  return [
    { ...dark("headsDown", SETTLE_MS), chime: "closeEyes" },
    ...(round === 1 && turns === 0 ? meeting : []),
    ...callsOf(lineUp, round, options.firstNightLook).flatMap(wake),
    dark("headsUp"),
  ];
}

function timed(beat: Beat<CueId>, seconds: number): Script<CueId> {
  const warnings = [
    { leftMs: 30_000, cue: { id: "thirtySeconds" } },
    { leftMs: 10_000, cue: { id: "tenSeconds" } },
  ] as const;
  return [
    { ...beat, hold: { ms: seconds * 1000, countdown: true, warnings: [...warnings] } },
    { ...say("timeUp"), chime: "timeUp" },
  ];
}

/** What is said at a step with heads up. The room has seen its own hands, so only the morning keeps it waiting. */
export function dayScript(view: CompanionView, nameOf: (seat: Seat) => string): Script<CueId> {
  const news = newsScript(view, nameOf).slice(newsOf(view) === "morning" ? 0 : 1);
  switch (view.step) {
    case "talk":
      return [...news, ...timed(say("talkNow"), view.options.talkSeconds)];
    case "vote":
      return [say("showHands")];
    case "defence":
      return news.flatMap((beat) => timed(beat, DEFENCE_SECONDS));
    case "verdict":
      return [say("thumbsNow")];
    default:
      return news;
  }
}
