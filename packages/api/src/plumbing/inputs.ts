import { normalizeText } from "@nightkeeper/engine/core";
import { z } from "zod";

export const key = z.string().regex(/^[\w-]{16,64}$/);
export const typedText = z.string().max(1000).transform(normalizeText);
/** Text of several lines, such as a note. */
export const normalizeLines = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map(normalizeText)
    .join("\n")
    .trim();
export const typedCode = z.string().max(300);
export const timeZone = z.string().regex(/^[\w/+:-]{1,64}$/);
export const instant = z.int().min(0).max(Date.UTC(9000));

export const submission = z.object({
  id: key,
  prompt: z.string().regex(/^[\w.:-]{1,64}$/),
  at: instant,
  move: z.unknown(),
});
