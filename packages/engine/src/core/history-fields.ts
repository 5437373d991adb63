import { z } from "zod";

/** A score or a count in a match's record. Not in `index.ts`, as screens do without the parser. */
export const recordedNumber = z.int().min(-99_999).max(99_999);

/** A name in a match's record: of an option or its value, a fact or a tie-break. */
export const recordedWord = z.string().regex(/^[A-Za-z]{1,32}$/);

const few = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(recordedWord, value).refine((all) => Object.keys(all).length <= 24);

export const recordedFacts = few(recordedNumber);
export const recordedOptions = few(z.union([recordedWord, z.boolean(), recordedNumber]));
