import { range, sum } from "../core";
import {
  type Comparison,
  type Condition,
  copiesOf,
  type GameScript,
  type Situation,
  type Step,
} from "./format";

/** Null where it depends on something that has not been chosen yet. */
type Truth = boolean | null;

/** A situation of which only some is chosen. */
interface Known {
  players: number;
  night: number;
  copies(role: string): number | null;
  isOn(option: string): Truth;
}

const every = (truths: Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(null) ? null : true;
const not = (truth: Truth): Truth => (truth === null ? null : !truth);

const compare = (value: number, is: Comparison, number: number): boolean =>
  is === "atLeast" ? value >= number : is === "atMost" ? value <= number : value === number;

function holds(condition: Condition, known: Known): Truth {
  const present = (role: string): Truth => {
    const copies = known.copies(role);
    return copies === null ? null : copies > 0;
  };
  switch (condition.if) {
    case "all":
      return every(condition.roles.map(present));
    case "none":
      return every(condition.roles.map(present).map(not));
    case "any":
      return not(holds({ ...condition, if: "none" }, known));
    case "count": {
      const copies = known.copies(condition.role);
      return copies === null ? null : compare(copies, condition.is, condition.number);
    }
    case "players":
      return compare(known.players, condition.is, condition.number);
    case "firstNight":
      return known.night === 1;
    case "laterNights":
      return known.night > 1;
    case "option": {
      const on = known.isOn(condition.option);
      return condition.on ? on : not(on);
    }
  }
}

/** All that must hold for a step to be told. */
export const conditionsOf = ({ roles, when }: Step): Condition[] =>
  roles.length > 0 ? [{ if: "any", roles }, ...when] : when;

export function runs(step: Step, { deck, options, ...rest }: Situation): boolean {
  const known: Known = {
    ...rest,
    copies: (role) => copiesOf(deck, role),
    isOn: (id) => options.includes(id),
  };
  return conditionsOf(step).every((condition) => holds(condition, known));
}

/** Tries of one search. The built-in scripts need under a hundred, and a tangled one must not freeze a phone. */
const MOST_TRIES = 3000;

/**
 * Whether some legal game meets all of `wanted` and fails each of `unwanted`.
 * Null if that could not be settled.
 */
export function isPossible(script: GameScript, wanted: Condition[], unwanted: Condition[][] = []): Truth {
  const conditions = [wanted, ...unwanted].flat();
  const named = new Set(
    conditions.flatMap((each) => ("roles" in each ? each.roles : "role" in each ? each.role : [])),
  );
  const counted = new Set(conditions.flatMap((each) => ("role" in each ? each.role : [])));
  const open = [
    ...script.options
      .filter(({ id }) => conditions.some((each) => "option" in each && each.option === id))
      .map(({ id }) => ({
        key: `option ${id}`,
        choices: [
          [0, 0],
          [1, 1],
        ],
      })),
    ...script.roles
      .filter(({ id }) => named.has(id))
      .map(({ id, min, max }) => ({
        key: id,
        // Where only its presence is asked, one choice stands for any number of copies.
        choices: counted.has(id)
          ? range(max - min + 1, min).map((copies) => [copies, copies])
          : [...(min === 0 ? [[0, 0]] : []), ...(max > 0 ? [[Math.max(1, min), max]] : [])],
      })),
  ];
  const chosen = new Map<string, number[]>();
  const cards = (end: 0 | 1): number =>
    sum(script.roles.map(({ id, min, max }) => chosen.get(id)?.[end] ?? (end ? max : min)));
  let tries = 0;

  const search = (known: Known, depth: number): boolean => {
    const size = known.players + script.spare;
    if (++tries > MOST_TRIES || cards(0) > size || cards(1) < size) return false;
    const all = (list: Condition[]): Truth => every(list.map((each) => holds(each, known)));
    const truth = every([all(wanted), ...unwanted.map(all).map(not)]);
    const next = open[depth];
    if (truth !== null || !next) return truth === true;
    const found = next.choices.some((choice) => chosen.set(next.key, choice) && search(known, depth + 1));
    chosen.delete(next.key);
    return found;
  };
  const copies = (role: string): number | null => chosen.get(role)?.[0] ?? null;
  const isOn = (id: string): Truth => (chosen.has(`option ${id}`) ? copies(`option ${id}`) === 1 : null);
  const { min, max } = script.players;
  const found = range(max - min + 1, min).some((players) =>
    (script.moreNights ? [1, 2] : [1]).some((night) => search({ players, night, copies, isOn }, 0)),
  );
  return found || (tries > MOST_TRIES ? null : false);
}
