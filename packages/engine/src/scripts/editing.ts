import {
  type Condition,
  type GameScript,
  type Language,
  newRole,
  newStep,
  type Role,
  SCRIPT_HEAD,
  type Step,
} from "./format";

// Changes that touch several parts of a script. Each leaves one that `readScript` accepts.

export const SLEEP = {
  line: { en: "Everyone, close your eyes.", ko: "모두 눈을 감으세요." },
  short: { en: "Eyes closed.", ko: "모두 눈을 감으세요." },
};
export const WAKE = {
  line: { en: "Everyone, open your eyes.", ko: "모두 눈을 뜨세요." },
  short: { en: "Eyes open.", ko: "모두 눈을 뜨세요." },
};

export function freeId(taken: readonly { id: string }[], stem: string): string {
  let number = taken.length + 1;
  while (taken.some(({ id }) => id === stem + number)) number++;
  return stem + number;
}

/** The least that can be played: two sides, a role that fills, and a night with nobody in it. */
export const blankScript = (language: Language): GameScript => ({
  ...{ ...SCRIPT_HEAD, languages: [language], name: {}, players: { min: 4, max: 10 }, spare: 0 },
  ...{ fixedSides: false, swapsCards: false, moreNights: false, lineUps: [], options: [] },
  day: { seconds: 300, warnings: [60, 10] },
  sides: [
    { id: "side1", name: { en: "Good", ko: "선" } },
    { id: "side2", name: { en: "Evil", ko: "악" } },
  ],
  roles: [{ ...newRole("role1", "side1"), name: { en: "Villager", ko: "주민" }, max: 30, fills: true }],
  steps: [
    { ...newStep("step1"), ...SLEEP, action: "sleep", wait: 2 },
    { ...newStep("step2"), ...WAKE, action: "wake", wait: 0 },
  ],
});

/** Has a role open its eyes and close them again, just before everyone wakes. */
export function withCall(script: GameScript, { id }: Role): GameScript {
  const open: Step = {
    ...{ ...newStep(freeId(script.steps, "step")), action: "open", roles: [id], wait: 6 },
    line: { en: "{roles}, open your eyes.", ko: "{역할}은 눈을 뜨세요." },
  };
  const close: Step = {
    ...{ ...newStep(freeId([...script.steps, open], "step")), action: "close", roles: [id], wait: 2 },
    line: { en: "{roles}, close your eyes.", ko: "{역할}은 눈을 감으세요." },
  };
  return { ...script, steps: script.steps.toSpliced(endOfNight(script), 0, open, close) };
}

/** Has a role called, listed and counted wherever another is, as a new traitor is with the others. */
export function calledWith(script: GameScript, id: string, model: string): GameScript {
  const joined = (ids: string[]): string[] => (ids.includes(model) && !ids.includes(id) ? [...ids, id] : ids);
  const steps = script.steps.map((step) => ({
    ...{ ...step, roles: joined(step.roles), listed: joined(step.listed) },
    when: step.when.map((each) => (each.if === "any" ? { ...each, roles: joined(each.roles) } : each)),
  }));
  return { ...script, steps };
}

export const isCalled = ({ steps }: GameScript, id: string): boolean =>
  steps.some(({ roles }) => roles.includes(id));

/** Where a new step of the night goes. */
export function endOfNight({ steps }: GameScript): number {
  const wake = steps.findLastIndex(({ part, action }) => part === "night" && action === "wake");
  return wake < 0 ? steps.length : wake;
}

/** The conditions that remain once a role can never be in the deck, or null if they can then never hold. */
function lacking(id: string, when: Condition[]): Condition[] | null {
  const kept: Condition[] = [];
  for (const condition of when) {
    if (condition.if === "count" && condition.role === id) {
      if (condition.is !== "atMost" && condition.number > 0) return null;
    } else if ("roles" in condition && condition.roles.includes(id)) {
      const roles = condition.roles.filter((role) => role !== id);
      if (condition.if === "all" || (condition.if === "any" && roles.length === 0)) return null;
      if (roles.length > 0) kept.push({ ...condition, roles });
    } else kept.push(condition);
  }
  return kept;
}

/** Tells what it told with this role out of the deck, so steps that needed the role go with it. */
export function withoutRole(script: GameScript, id: string): GameScript {
  const others = (ids: string[]): string[] => ids.filter((each) => each !== id);
  return {
    ...script,
    roles: script.roles
      .filter((role) => role.id !== id)
      .map((role) => ({ ...role, needs: others(role.needs) })),
    lineUps: script.lineUps.map(({ deck: { [id]: _gone, ...deck }, ...rest }) => ({ ...rest, deck })),
    steps: script.steps.flatMap((step) => {
      const [when, roles] = [lacking(id, step.when), others(step.roles)];
      const isGone = !when || (roles.length === 0 && step.roles.length > 0);
      return isGone ? [] : { ...step, when, roles, listed: others(step.listed) };
    }),
  };
}

/** Tells what it told with this option off. */
export function withoutOption(script: GameScript, id: string): GameScript {
  const asks = (condition: Condition): boolean => condition.if === "option" && condition.option === id;
  return {
    ...script,
    options: script.options.filter((option) => option.id !== id),
    steps: script.steps
      .filter(({ when }) => !when.some((each) => asks(each) && "on" in each && each.on))
      .map((step) => ({ ...step, when: step.when.filter((each) => !asks(each)) })),
  };
}

/** Its roles go to the first side that is left. The last side stays. */
export function withoutSide(script: GameScript, id: string): GameScript {
  const sides = script.sides.filter((side) => side.id !== id);
  const [first] = sides;
  if (!first) return script;
  return {
    ...script,
    sides,
    roles: script.roles.map((role) => (role.side === id ? { ...role, side: first.id } : role)),
  };
}
