import { range } from "../core";
import { conditionsOf, isPossible } from "./conditions";
import { deckSize, lineUpFor } from "./deck";
import { isCalled } from "./editing";
import type { Condition, GameScript, Language, Part, Role, Step } from "./format";
import { hasBlanks, listedBy } from "./wording";

/** What a script's author most likely did not mean. None stops it from running. */
export type ScriptWarning =
  | { kind: "neverRuns" | "nobodyCalled" | "nobodyListed" | "eyesNotClosed" | "neverWoken"; step: string }
  | { kind: "eyesLeftOpen"; step: string; role: string }
  | { kind: "noWords"; step: string; language: Language }
  | { kind: "lineUpSize" | "noQuests"; players: number }
  | { kind: "leftOut"; role: string }
  | { kind: "noDeck" };

const isForRoles = ({ action }: Step): boolean =>
  action === "open" || action === "signal" || action === "close";

const hasQuests = ({ lineUps }: GameScript): boolean => lineUps.some(({ quests }) => quests.length > 0);

/** Whether a game ever comes to this part. */
export const hasPart = (script: GameScript, part: Part): boolean =>
  part === "timeUp" ? script.day.seconds > 0 : part !== "questsWon" || hasQuests(script);

/** Its side is called together, the role that fills it too, and no step is for this one. */
function isLeftOut(script: GameScript, { id, side }: Role): boolean {
  return (
    !isCalled(script, id) &&
    script.roles.some((other) => other.side === side && other.fills && isCalled(script, other.id))
  );
}

/** Whether, in some game, this role still has its eyes open when others are called or its part ends. */
function leavesOpen(script: GameScript, step: Step, role: string, later: Step[]): boolean {
  const opened: Condition[] = [...conditionsOf(step), { if: "all", roles: [role] }];
  const closings: Condition[][] = [];
  for (const next of later) {
    const isFor = next.roles.includes(role);
    if (next.action === "sleep" || (next.action === "close" && isFor)) {
      closings.push(conditionsOf(next));
      if (!isPossible(script, opened, closings)) return false;
    } else if (next.action === "wake" || (next.action === "open" && !isFor)) {
      if (isPossible(script, [...opened, ...conditionsOf(next)], closings)) return true;
    }
  }
  return isPossible(script, opened, closings) === true;
}

function warningsOfStep(script: GameScript, step: Step): ScriptWarning[] {
  const { id, action, roles, line, short } = step;
  const own = conditionsOf(step);
  if (!hasPart(script, step.part) || isPossible(script, own) === false)
    return [{ kind: "neverRuns", step: id }];

  const part = script.steps.filter((each) => each.part === step.part);
  const [earlier, later] = [part.slice(0, part.indexOf(step)), part.slice(part.indexOf(step) + 1)];
  const doing = (steps: Step[], wanted: Step["action"]): Condition[][] =>
    steps.filter((each) => each.action === wanted).map(conditionsOf);
  const warnings: ScriptWarning[] = script.languages
    .filter((language) => !line[language]?.trim())
    .map((language) => ({ kind: "noWords", step: id, language }));

  if (isForRoles(step) && roles.length === 0) warnings.push({ kind: "nobodyCalled", step: id });
  const texts = script.languages.flatMap((language) => [line[language], short[language]]);
  if (hasBlanks(texts.join()) && listedBy(script, step).length === 0)
    warnings.push({ kind: "nobodyListed", step: id });
  if (action === "sleep" && isPossible(script, own, doing(later, "wake")))
    warnings.push({ kind: "neverWoken", step: id });
  if (action === "open" || action === "signal") {
    const isSeen = (from: number, also: Condition[]): unknown =>
      isPossible(script, [...own, ...also], doing(earlier.slice(from), "sleep"));
    if (isSeen(0, []) || earlier.some((each, at) => each.action === "wake" && isSeen(at, conditionsOf(each))))
      warnings.push({ kind: "eyesNotClosed", step: id });
  }
  if (action === "open")
    for (const role of roles)
      if (leavesOpen(script, step, role, later)) warnings.push({ kind: "eyesLeftOpen", step: id, role });
  return warnings;
}

/** Considers every deck that the roles' limits allow, with each option on and off, on the first night and later ones. */
export function checkScript(script: GameScript): ScriptWarning[] {
  // Otherwise every step would be said never to run.
  if (isPossible(script, []) === false) return [{ kind: "noDeck" }];
  const { min, max } = script.players;
  const trackless = hasQuests(script)
    ? range(max - min + 1, min).filter((players) => !lineUpFor(script, players)?.quests.length)
    : [];
  const misfits = script.lineUps.filter(
    ({ players, deck }) => deckSize(script, deck) !== players + script.spare,
  );
  return [
    ...misfits.map(({ players }): ScriptWarning => ({ kind: "lineUpSize", players })),
    ...trackless.slice(0, 1).map((players): ScriptWarning => ({ kind: "noQuests", players })),
    ...script.roles
      .filter((role) => isLeftOut(script, role))
      .map(({ id }): ScriptWarning => ({ kind: "leftOut", role: id })),
    ...script.steps.flatMap((step) => warningsOfStep(script, step)),
  ];
}
