import type { Seat } from "../../../core";
import type { Beat, Cue, Hold, Script } from "../../../narrator";
import { pointStack } from "../points";
import type { CompanionMove, CompanionOptions } from "../schemas";
import { AWARDS, giftChoices, type Verdict } from "../verdict";
import { valuesUnknown } from "./awards";
import { awaitsRole } from "./case";
import { type Pace, paceFor } from "./pace";
import type { CompanionView } from "./view";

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
  | NightCue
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
  | "everyoneTaps"
  | "newCase"
  | "handOnEvidence"
  | "otherwiseShowRole"
  | `${NightCue}Short`;

/** What is said with eyes closed. Each has a short wording too. */
type NightCue =
  | "closeEyes"
  | "turnEvidenceUp"
  | "culpritLook"
  | "culpritClose"
  | "turnEvidenceDown"
  | "spreadPile"
  | "culpritMove"
  | "culpritSignal"
  | "openEyes";

type Line = Beat<CueId>;

const say = (id: CueId, values?: Cue["values"]): Line => ({ cue: values ? { id, values } : { id } });
const timed = (seconds: number): Hold<CueId> => ({ ms: seconds * 1000, countdown: true });
const warning = (seconds: number, id: CueId) => ({ leftMs: seconds * 1000, cue: { id } });

const blind = ({ short }: Pace, id: NightCue, hold: Hold<CueId>): Line => ({
  cue: { id: short ? `${id}Short` : id },
  hold,
  eyesClosed: true,
});

/** Both wordings have the same beats, so that a night can change to the full one where it stands. */
const night = (pace: Pace, ...beats: Line[]): Script<CueId> => [
  { ...blind(pace, "closeEyes", { ms: pace.short ? 300 : 2000 }), chime: "closeEyes" },
  ...beats,
  pace.short ? say("openEyesShort") : { cue: { id: "openEyes" }, chime: "openEyes" },
];

const culpritClose = (pace: Pace): Line => blind(pace, "culpritClose", { ms: BEFORE_EYES_OPEN_MS });

/** The lines, and then a countdown to do what they say. */
const thenWait = (lines: Line[], seconds: number | undefined): Line[] =>
  lines.map((line, index) =>
    seconds && index === lines.length - 1 ? { ...line, hold: timed(seconds) } : line,
  );

export const introduction: Script<CueId> = INTRODUCTION.map((id) => ({ cue: { id }, hold: { ms: 300 } }));

export function evidenceScript(pace: Pace): Script<CueId> {
  // One card is turned in half the time that a whole pile takes.
  const turnOver = timed(Math.ceil(pace.layOut / 2));
  return night(
    pace,
    blind(pace, "turnEvidenceUp", turnOver),
    blind(pace, "culpritLook", timed(pace.look)),
    culpritClose(pace),
    blind(pace, "turnEvidenceDown", turnOver),
  );
}

export function culpritMoveScript(pace: Pace, culpritSignals: boolean): Script<CueId> {
  // A warning that follows straight on the instruction would only talk over it.
  const warnings = pace.culpritMove >= 8 ? [warning(5, "fiveSeconds")] : [];
  const window = culpritSignals
    ? blind(pace, "culpritSignal", {
        ms: SIGNAL_LIMIT_MS,
        countdown: true,
        endsOnTap: true,
        warnings: [warning(10, "tenSeconds")],
      })
    : blind(pace, "culpritMove", { ...timed(pace.culpritMove), warnings });
  return night(pace, blind(pace, "spreadPile", timed(pace.layOut)), window, culpritClose(pace));
}

function testimonyScript(pace: Pace): Script<CueId> {
  const warnings = [warning(30, "thirtySeconds"), warning(10, "tenSeconds")];
  return [
    ...(pace.short ? [] : [say("mayLie")]),
    { cue: { id: "testify" }, hold: { ...timed(pace.testimony), warnings } },
    { cue: { id: "timeUp" }, chime: "timeUp" },
  ];
}

/** The eyes-closed sequence that the current step leads to. */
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
  const dealing = pace.short ? [say("newCase")] : full("setAside", "dealRoles", "policeShow");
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
      return dealing;
    case "betweenCases":
      return [...full("nextCase"), ...dealing];
    case "evidence":
      return pace.placing ? thenWait([say("handOnEvidence")], Math.floor(pace.placing / 2)) : [];
    case "draft":
      return thenWait(
        [
          ...(justOut === undefined ? [] : [say("eliminated", { name: nameOf(justOut) })]),
          ...(openCase?.mustAccuse ? [say("lastRound")] : []),
          ...(pace.short ? [say("draftShort")] : [say("dealTwo"), say("discard"), say("refill")]),
        ],
        pace.draft,
      );
    case "testimony":
      return testimonyScript(pace);
    case "culpritMove":
      return thenWait([say("placeCard"), ...full("gatherPile")], pace.placing);
    case "count":
      return full("readPile");
    case "accusation": {
      const { marked } = step.count;
      const isOut = marked !== null && openCase?.eliminated.includes(marked);
      const mayShow = openCase && !openCase.mustAccuse && awaitsRole(view, openCase, step.count);
      return [
        isOut ? say("eliminated", { name: nameOf(marked) }) : marking(marked),
        say(openCase?.mustAccuse ? "mustAccuse" : "mayAccuse"),
        ...(mayShow ? full("otherwiseShowRole") : []),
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

/** The move that a step leads to once its lines are said, where the table has nothing to tell the app. */
export function foregoneMove(view: CompanionView): CompanionMove | null {
  const { step, closedCases, seated, players } = view;
  const closed = closedCases.at(-1);
  if (step.name === "draft" || step.name === "testimony") return { type: "next" };
  if (step.name === "points" && !closed)
    return valuesUnknown(view)
      ? { type: "enterPoints", pointCards: players.map(() => []) }
      : { type: "revealPoints" };
  if (step.name !== "gift" || !closed) return null;
  const [to, ...others] = giftChoices(closed.verdict, seated, closed.police, closed.culprit);
  return to !== undefined && others.length === 0 ? { type: "give", to } : null;
}

/** Whether the winner's own draw emptied the stack, so that no gift step announced the verdict. */
export function endedOnDraw({ stackSize, closedCases }: CompanionView): boolean {
  const last = closedCases.at(-1);
  return stackSize === 0 && last !== undefined && last.awarded.length <= AWARDS[last.verdict].draws;
}

/**
 * A rough length for a match. It assumes that a case pays two cards and lasts about half as many
 * rounds as there are players, with 20 seconds of words and taps a round and a minute between cases.
 */
export function estimateMinutes(options: CompanionOptions, players: number, pace: Pace): number {
  const cases = pointStack(options).length / 2;
  const limit = typeof options.roundLimit === "number" ? options.roundLimit : Number.POSITIVE_INFINITY;
  const rounds = Math.min(limit, (players + 1) / 2);
  const { draft, testimony, placing, layOut, culpritMove } = paceFor(pace, true);
  const roundSeconds = 20 + draft + testimony + placing + layOut + culpritMove;
  return Math.max(5, Math.round((cases * (60 + rounds * roundSeconds)) / 300) * 5);
}
