import type { DEFINITIONS } from "./games";

export type Definition = (typeof DEFINITIONS)[number];

/** `A | B` becomes `A & B`. */
export type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The keys are those of the definitions, which `Object.fromEntries` forgets. */
export const byKey = <Keyed>(entries: [string, unknown][]): Keyed => Object.fromEntries(entries) as Keyed;
