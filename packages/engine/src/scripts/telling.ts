import { range } from "../core";
import type { Beat, Cue, Script } from "../narrator";
import { conditionsOf, isPossible, runs } from "./conditions";
import type { Condition, Deck, GameScript, Language, Part, Role, Situation, Step } from "./format";
import { hasBlanks, inBreaths, lineOf, listedBy, TIME_LINES } from "./wording";

export interface Manner {
  language: Language;
  short: boolean;
  /** Multiplies every wait but the day's. */
  stretch: number;
}

/** A shorter wait is a pause, and shows no clock. */
const COUNTED_FROM_SECONDS = 4;

/** A script's cue carries its own words. */
const cueOf = (text: string): Cue => ({ id: "line", values: { text } });
export const textOfCue = ({ values }: Cue): string => String(values?.text ?? "");

export const stepsTold = (script: GameScript, part: Part, situation: Situation): Step[] =>
  script.steps.filter((step) => step.part === part && runs(step, situation));

/** One part of a game, for the narrator. */
export function tell(script: GameScript, part: Part, situation: Situation, manner: Manner): Beat[] {
  const { language, short, stretch } = manner;
  let eyesClosed = false;
  return stepsTold(script, part, situation).flatMap((step) => {
    const { action, wait } = step;
    if (action === "sleep" || action === "wake") eyesClosed = action === "sleep";
    const breaths = inBreaths(lineOf(script, step, situation.deck, language, short), language);
    const chime = action === "sleep" ? "closeEyes" : action === "wake" && "openEyes";
    const hold = { ms: Math.round(wait * stretch * 1000), countdown: wait >= COUNTED_FROM_SECONDS };
    // A step with no words is still a wait.
    const texts = breaths.length > 0 ? breaths : [""];
    return texts.map((text, index) => ({
      cue: cueOf(text),
      eyesClosed,
      ...(chime && index === 0 && { chime }),
      ...(index === texts.length - 1 && { hold }),
    }));
  });
}

/** The day: its opening lines, then the timer with its warnings, if there are `seconds`, and what is said when it ends. */
export function tellDay(script: GameScript, situation: Situation, manner: Manner, seconds: number): Script {
  const opening = tell(script, "day", situation, manner);
  if (seconds === 0) return opening;
  const lines = TIME_LINES[manner.language];
  const warnings = script.day.warnings.map((left) => ({ leftMs: left * 1000, cue: cueOf(lines[left]) }));
  // Only the timer is shown as a countdown.
  const pause = (beat: Beat): Beat => ({ ...beat, hold: { ms: beat.hold?.ms ?? 0 } });
  return [
    ...opening.slice(0, -1).map(pause),
    { cue: cueOf(""), ...opening.at(-1), hold: { ms: seconds * 1000, warnings, countdown: true } },
    { chime: "timeUp", cue: cueOf(lines[0]) },
    ...tell(script, "timeUp", situation, manner).map(pause),
  ];
}

const MOST_DECKS_A_STEP = 128;

/** The first of the ways in which these roles can be in a deck. */
const decksOf = (roles: Role[]): Deck[] =>
  roles.reduce<Deck[]>(
    (decks, { id, min, max }) =>
      range(max - min + 1, min)
        .flatMap((copies) => decks.map((deck) => ({ ...deck, [id]: copies })))
        .slice(0, MOST_DECKS_A_STEP),
    [{}],
  );

/** Each sentence that a script can say, once, the short wordings after the long. A line that lists many roles gives only some of its forms. */
export function everyLine(script: GameScript, language: Language): string[] {
  const forms = script.steps.flatMap((step) => {
    const varies = hasBlanks(`${step.line[language]} ${step.short[language]}`);
    const occurs = (deck: Deck): boolean => {
      const counts = Object.entries(deck).map(
        ([role, number]): Condition => ({ if: "count", role, is: "exactly", number }),
      );
      return isPossible(script, [...conditionsOf(step), ...counts]) !== false;
    };
    const decks = varies ? decksOf(listedBy(script, step)).filter(occurs) : [{}];
    return decks.map((deck) => ({ step, deck }));
  });
  const lines = [false, true].flatMap((short) =>
    forms.map(({ step, deck }) => lineOf(script, step, deck, language, short)),
  );
  const times = [...script.day.warnings, 0 as const].map((left) => TIME_LINES[language][left]);
  return [
    ...new Set([
      ...lines.flatMap((line) => inBreaths(line, language)),
      ...(script.day.seconds > 0 ? times : []),
    ]),
  ];
}
