import { LEVELS } from "@nightkeeper/bots/levels";
import { DIGITAL_IDS } from "@nightkeeper/engine/registry";
import { command, MOST_MEMBERS, portrait, timer, way } from "@nightkeeper/table";
import { z } from "zod";
import { key, submission, timeZone, typedCode, typedText } from "../../plumbing/inputs";

export const openInput = z.object({
  /** Made by the page, so that opening twice gives one table. */
  id: key,
  module: z.enum(DIGITAL_IDS),
  options: z.unknown(),
  way,
  timer,
  timeZone,
  /** Null when this device is the shared screen. */
  name: typedText.nullable(),
  portrait: portrait.optional(),
  bots: z
    .array(z.object({ name: typedText, level: z.enum(LEVELS) }))
    .max(MOST_MEMBERS)
    .default([]),
  start: z.boolean().default(false),
});
export type OpenInput = z.infer<typeof openInput>;

/** A member needs only the table's id. Anyone else needs its code. */
export const accessInput = z.object({ table: key, code: typedCode.optional() });
export type Access = z.infer<typeof accessInput>;

export const watchInput = accessInput.extend({
  tab: key,
  screen: z.boolean().default(false),
  hidden: z.boolean().default(false),
});
export type WatchInput = z.infer<typeof watchInput>;

export const tabInput = accessInput.extend({ tab: key });

export const moveInput = submission.omit({ at: true }).extend({ table: key });

export const commandInput = accessInput.extend({ command });
