import { PLAY_LIMITS, WON_BY } from "@nightkeeper/engine/logged";
import { z } from "zod";
import { normalizeLines, typedText } from "../plumbing/inputs";

export const wonBy = z.enum(WON_BY);
export const label = typedText.pipe(z.string().max(PLAY_LIMITS.label));
export const title = typedText.pipe(z.string().min(1).max(PLAY_LIMITS.title));
export const loggedScore = z.number().min(-PLAY_LIMITS.score).max(PLAY_LIMITS.score);
export const bggId = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
export const headcount = z.int().min(1).max(99);
export const categories = z.array(label).max(PLAY_LIMITS.rows);

const cell = typedText.pipe(z.string().max(PLAY_LIMITS.cell));
export const sheet = z
  .array(z.object({ label, cells: z.array(cell).max(PLAY_LIMITS.players.max) }))
  .max(PLAY_LIMITS.rows);

/** What is known of a game that is not one of ours. */
export const gameAbout = z.object({ name: title, wonBy, bggId: bggId.optional() });
export type GameAbout = z.infer<typeof gameAbout>;

/** What a logged play has in place of a table. Users keep files of these, so it only ever grows. */
export const playLog = z.object({
  /** This play's own, which need not be its game's. */
  wonBy,
  location: label.optional(),
  /** A map, a scenario or expansions. */
  variant: label.optional(),
  note: z.string().max(PLAY_LIMITS.note).transform(normalizeLines).optional(),
  /** It is kept, and left out of statistics. */
  ignored: z.boolean().optional(),
  /** Its time of day is not known. */
  dateOnly: z.boolean().optional(),
  sheet: sheet.optional(),
  /** Its id on BoardGameGeek, by which it is known when it comes from there too. */
  bggPlayId: z.int().min(1).optional(),
});
export type PlayLog = z.infer<typeof playLog>;
