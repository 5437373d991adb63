import type { Seat } from "../../../core";
import type { Beat, Cue, Hold, Script } from "../../../narrator";
import { pointStack } from "../points";
import type { CompanionOptions } from "../schemas";
import { AWARDS, type Verdict } from "../verdict";
import { valuesUnknown } from "./awards";
import type { CompanionView } from "./view";

/** How a table likes to be narrated. Times are in seconds. */
export interface Pace {
  /** Leaves out what a table that knows the game need not hear. */
  short: boolean;
  testimony: number;
  /** For the police to spread the pile blind. */
  layOut: number;
  /** For the culprit to look at the missing evidence. */
  look: number;
  /** For the culprit to read the pile and move the token. */
  culpritMove: number;
}

export const USUAL_PACE: Pace = { short: false, testimony: 90, layOut: 10, look: 5, culpritMove: 12 };

const SIGNAL_LIMIT_MS = 60_000;
const BEFORE_EYES_OPEN_MS = 2000;

const INTRODUCTION = [
  "introCity",
  "introBreakIn",
  "introHiding",
  "introPolice",
  "introCulprit",
  "introWitness",
  "introDraft",
  "introTestimony",
  "introPile",
  "introToken",
  "introCount",
  "introAccuse",
  "introPoints",
  "introBegin",
] as const;

export type CueId =
  | (typeof INTRODUCTION)[number]
  | Verdict
  | "setAside"
  | "dealRoles"
  | "policeShow"
  | "closeEyes"
  | "turnEvidenceUp"
  | "culpritLook"
  | "culpritClose"
  | "turnEvidenceDown"
  | "openEyes"
  | "dealTwo"
  | "discard"
  | "refill"
  | "draftShort"
  | "lastRound"
  | "mayLie"
  | "testify"
  | "thirtySeconds"
  | "tenSeconds"
  | "fiveSeconds"
  | "timeUp"
  | "placeCard"
  | "gatherPile"
  | "spreadPile"
  | "culpritMove"
  | "culpritSignal"
  | "readPile"
  | "marked"
  | "policeMarked"
  | "nobodyMarked"
  | "mayAccuse"
  | "mustAccuse"
  | "showRole"
  | "eliminated"
  | "tellTruth"
  | "showEvidence"
  | "drawOne"
  | "drawTwo"
  | "policeGives"
  | "culpritGives"
  | "nextCase"
  | "enterPoints"
  | "matchOver"
  | "winner"
  | "sharedWin"
  | "holdToSeeRole"
  | "policeIs"
  | "chooseDiscards"
  | "everyoneTaps";

type Line = Beat<CueId>;

const say = (id: CueId, values?: Cue["values"]): Line => ({ cue: values ? { id, values } : { id } });
const blind = (id: CueId, hold: Hold<CueId>): Line => ({ cue: { id }, hold, eyesClosed: true });
const timed = (seconds: number): Hold<CueId> => ({ ms: seconds * 1000, countdown: true });
const warning = (seconds: number, id: CueId) => ({ leftMs: seconds * 1000, cue: { id } });

const CLOSE_EYES: Line = { ...blind("closeEyes", { ms: 2000 }), chime: "closeEyes" };
const OPEN_EYES: Line = { cue: { id: "openEyes" }, chime: "openEyes" };
const CULPRIT_CLOSE: Line = blind("culpritClose", { ms: BEFORE_EYES_OPEN_MS });

export const introduction: Script<CueId> = INTRODUCTION.map((id) => ({ cue: { id }, hold: { ms: 300 } }));

export function evidenceScript(pace: Pace): Script<CueId> {
  // One card is turned in half the time that a whole pile takes.
  const turnOver = timed(Math.ceil(pace.layOut / 2));
  return [
    CLOSE_EYES,
    blind("turnEvidenceUp", turnOver),
    blind("culpritLook", timed(pace.look)),
    CULPRIT_CLOSE,
    blind("turnEvidenceDown", turnOver),
    OPEN_EYES,
  ];
}

export function culpritMoveScript(pace: Pace, culpritSignals: boolean): Script<CueId> {
  // A warning that follows straight on the instruction would only talk over it.
  const warnings = pace.culpritMove >= 8 ? [warning(5, "fiveSeconds")] : [];
  const window = culpritSignals
    ? blind("culpritSignal", {
        ms: SIGNAL_LIMIT_MS,
        countdown: true,
        endsOnTap: true,
        warnings: [warning(10, "tenSeconds")],
      })
    : blind("culpritMove", { ...timed(pace.culpritMove), warnings });
  return [CLOSE_EYES, blind("spreadPile", timed(pace.layOut)), window, CULPRIT_CLOSE, OPEN_EYES];
}

function testimonyScript(pace: Pace): Script<CueId> {
  const warnings = [warning(30, "thirtySeconds"), warning(10, "tenSeconds")];
  return [
    ...(pace.short ? [] : [say("mayLie")]),
    { cue: { id: "testify" }, hold: { ...timed(pace.testimony), warnings } },
    { cue: { id: "timeUp" }, chime: "timeUp" },
  ];
}

/** The eyes-closed sequence that the current step leads to, which starts only on a tap. */
export function nightScript({ step, options }: CompanionView, pace: Pace): Script<CueId> | null {
  if (step.name === "evidence") return evidenceScript(pace);
  return step.name === "culpritMove" ? culpritMoveScript(pace, options.culpritSignals) : null;
}

/** What the narrator says, with eyes open, on arriving at the current step. */
export function stepScript(
  view: CompanionView,
  pace: Pace,
  nameOf: (seat: Seat) => string,
  justOut?: Seat,
): Script<CueId> {
  const { step, openCase } = view;
  const full = (...ids: CueId[]): Line[] => (pace.short ? [] : ids.map((id) => say(id)));
  const verdict = view.closedCases.at(-1)?.verdict;
  const closing = (ended: Verdict): Line[] => [
    say(ended),
    // An accusation has turned it over already.
    ...(ended === "turnedIn" || ended === "noWitnessLeft" ? [say("showEvidence")] : []),
    ...(view.options.pointCards === "real" ? [say(AWARDS[ended].draws > 1 ? "drawTwo" : "drawOne")] : []),
  ];
  const marking = (marked: Seat | null): Line => {
    if (marked === null) return say("nobodyMarked");
    return marked === openCase?.police ? say("policeMarked") : say("marked", { name: nameOf(marked) });
  };

  switch (step.name) {
    case "roles":
      return [...full("setAside", "dealRoles"), say("policeShow")];
    case "evidence":
      return [];
    case "draft":
      return [
        ...(justOut === undefined ? [] : [say("eliminated", { name: nameOf(justOut) })]),
        ...(openCase?.mustAccuse ? [say("lastRound")] : []),
        ...(pace.short ? [say("draftShort")] : [say("dealTwo"), say("discard"), say("refill")]),
      ];
    case "testimony":
      return testimonyScript(pace);
    case "culpritMove":
      return [say("placeCard"), ...full("gatherPile")];
    case "count":
      return full("readPile");
    case "accusation": {
      const { marked } = step.count;
      const isOut = marked !== null && openCase?.eliminated.includes(marked);
      return [
        isOut ? say("eliminated", { name: nameOf(marked) }) : marking(marked),
        say(openCase?.mustAccuse ? "mustAccuse" : "mayAccuse"),
      ];
    }
    case "reveal":
      return [...(view.options.accuseAfterReveal ? [marking(step.count.marked)] : []), say("showRole")];
    case "truth":
      return [say("tellTruth")];
    case "gift":
      if (!verdict) return [];
      return [
        ...closing(verdict),
        ...full(AWARDS[verdict].winner === "police" ? "policeGives" : "culpritGives"),
      ];
    case "betweenCases":
      return full("nextCase");
    case "points":
      if (!verdict) return [];
      return [
        ...(endedOnDraw(view) ? closing(verdict) : []),
        say(valuesUnknown(view) ? "enterPoints" : "matchOver"),
      ];
    case "over":
      return [];
  }
}

/** Whether the winner's own draw emptied the stack, so that no gift step announced the verdict. */
export function endedOnDraw({ stackSize, closedCases }: CompanionView): boolean {
  const last = closedCases.at(-1);
  return stackSize === 0 && last !== undefined && last.awarded.length <= AWARDS[last.verdict].draws;
}

/**
 * A rough length for a match. It assumes that a case pays two cards and lasts about half as many
 * rounds as there are players, with 75 seconds of handling cards a round and a minute between cases.
 */
export function estimateMinutes(options: CompanionOptions, players: number, pace: Pace): number {
  const cases = pointStack(options).length / 2;
  const limit = typeof options.roundLimit === "number" ? options.roundLimit : Number.POSITIVE_INFINITY;
  const rounds = Math.min(limit, (players + 1) / 2);
  const roundSeconds = (pace.short ? 55 : 75) + pace.testimony + pace.layOut + pace.culpritMove;
  return Math.max(5, Math.round((cases * (60 + rounds * roundSeconds)) / 300) * 5);
}
