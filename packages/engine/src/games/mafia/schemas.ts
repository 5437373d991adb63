import { z } from "zod";
import { MOST_MAFIA, MOST_OF_A_KIND, NIGHT_SECONDS, PLAYERS, SELF_SAVES, TALK_SECONDS } from "./line-up";
import { STATEMENTS } from "./state";

// Screens import only the types of this file, which keeps the parser out of the browser.

const seat = z.int().min(0).max(99);
const count = z.int().min(0).max(99);
const ofAKind = z.int().min(0).max(MOST_OF_A_KIND);

const townOptions = z.object({
  mafia: z.union([z.literal("usual"), z.int().min(1).max(MOST_MAFIA)]),
  police: ofAKind,
  doctors: ofAKind,
  selfSave: z.enum(SELF_SAVES),
  revealDead: z.boolean(),
  firstNightLook: z.boolean(),
  talkSeconds: z.int().min(TALK_SECONDS.min).max(TALK_SECONDS.max),
});

/** At night the device lies in the middle, or is passed round. */
export const companionOptions = townOptions.extend({ device: z.enum(["middle", "passed"]) });
export type CompanionOptions = z.infer<typeof companionOptions>;

export const companionMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("next") }),
  // Each call ends in one, whether or not anybody answered, so that the log's length tells nothing.
  z.object({ type: z.literal("pick"), target: seat.nullable() }),
  z.object({ type: z.literal("hands"), hands: z.array(count).max(PLAYERS.max) }),
  z.object({ type: z.literal("verdict"), yes: count, no: count }),
  z.object({ type: z.literal("leave"), seat }),
  // Someone looks at their card again, which the whole table is told.
  z.object({ type: z.literal("peek"), seat }),
  z.object({ type: z.literal("stop") }),
  z.object({ type: z.literal("undo") }),
]);
export type CompanionMove = z.infer<typeof companionMove>;

export const digitalOptions = townOptions.extend({
  nightSeconds: z.int().min(NIGHT_SECONDS.min).max(NIGHT_SECONDS.max),
});
export type DigitalOptions = z.infer<typeof digitalOptions>;

export const digitalMove = z.discriminatedUnion("type", [
  // A player has seen their card.
  z.object({ type: z.literal("look") }),
  z.object({ type: z.literal("pick"), target: seat }),
  z.object({ type: z.literal("say"), kind: z.enum(STATEMENTS), about: seat }),
  // A null abstains.
  z.object({ type: z.literal("vote"), suspect: seat.nullable() }),
  z.object({ type: z.literal("judge"), execute: z.boolean().nullable() }),
  z.object({ type: z.literal("next") }),
]);
export type DigitalMove = z.infer<typeof digitalMove>;
