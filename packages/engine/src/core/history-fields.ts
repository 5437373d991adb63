import { z } from "zod";

/** A score or a count in a match's record. Not in `index.ts`, as screens do without the parser. */
export const recordedNumber = z.int().min(-99_999).max(99_999);
