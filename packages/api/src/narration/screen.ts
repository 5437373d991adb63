import { LANGUAGES, SCRIPT_LIMITS } from "@nightkeeper/engine/scripts";
import { z } from "zod";
import { typedText } from "../plumbing/inputs";
import { broadcast } from "../tables/companion/inputs";

const count = z.int().min(0).max(99);

/** What a television shows of a game that a script narrates. The deck is public, and who holds what is never in it. */
export const narratedScreen = z.object({
  title: typedText,
  language: z.enum(LANGUAGES),
  /** Whether the bundled voice has every line of what is being told. */
  bundled: z.boolean(),
  headline: typedText,
  roles: z
    .array(z.object({ name: typedText, picture: z.string().max(32), copies: count, side: count }))
    .max(SCRIPT_LIMITS.roles),
  quests: z.array(z.object({ size: count, fails: count, met: count.nullable() })).max(SCRIPT_LIMITS.quests),
  rejections: count,
  isOver: z.boolean(),
  broadcast,
});
export type NarratedScreen = z.infer<typeof narratedScreen>;
