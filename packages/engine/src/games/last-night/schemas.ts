import { z } from "zod";
import { FIELDS } from "./components";
import { MAX_ROUND_LIMIT } from "./options";

// Screens import only the types of this file, which keeps the parser out of the browser.

const seat = z.int().min(0).max(99);
const small = z.int().min(-99).max(99);
const roundLimit = z.union([z.literal("standard"), z.int().min(1).max(MAX_ROUND_LIMIT)]);
const matchOptions = z.object({
  accuseAfterReveal: z.boolean(),
  roundLimit,
  shortMatch: z.boolean(),
  everyCardWorthOne: z.boolean(),
});

export const companionOptions = matchOptions.extend({
  roundLimit: roundLimit.or(z.literal("none")),
  culpritSignals: z.boolean(),
  pointCards: z.enum(["real", "app"]),
});
export type CompanionOptions = z.infer<typeof companionOptions>;

export const companionMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("namePolice"), seat }),
  z.object({ type: z.literal("next") }),
  z.object({ type: z.literal("count"), killCards: small, field: z.enum(FIELDS) }),
  z.object({ type: z.literal("accuse"), suspect: seat, evidence: small }),
  z.object({ type: z.literal("holdBack") }),
  z.object({ type: z.literal("showRole"), role: z.enum(["witness", "culprit"]) }),
  z.object({ type: z.literal("tellTruth"), culprit: seat, missingEvidence: small }),
  z.object({ type: z.literal("give"), to: seat.nullable() }),
  z.object({ type: z.literal("reseat"), seated: z.array(seat).max(20) }),
  z.object({ type: z.literal("stop") }),
  z.object({ type: z.literal("peek"), seat }),
  // What one real card is worth, as its holder says. The others learn it at the end.
  z.object({ type: z.literal("notePoint"), seat, card: z.int().min(0).max(19), value: small }),
  z.object({ type: z.literal("enterPoints"), pointCards: z.array(z.array(small).max(20)).max(20) }),
  z.object({ type: z.literal("revealPoints") }),
  z.object({ type: z.literal("undo") }),
]);
export type CompanionMove = z.infer<typeof companionMove>;

export const digitalOptions = matchOptions.extend({ recap: z.boolean() });
export type DigitalOptions = z.infer<typeof digitalOptions>;

const card = z.int().min(0).max(6);

const claim = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("saw"), cards: z.array(card).min(1).max(4) }),
  z.object({ kind: z.literal("placed"), card }),
  z.object({ kind: z.literal("suspect"), seat }),
]);
export type Claim = z.infer<typeof claim>;

const remark = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("silent") }),
  // Answers to a suspicion: of the speaker, or of `about`.
  z.object({ kind: z.literal("deny"), to: seat }),
  z.object({ kind: z.enum(["agree", "defend"]), to: seat, about: seat }),
  // Answers to a claim of a card, and to being disputed.
  z.object({ kind: z.enum(["confirm", "dispute", "insist"]), to: seat, card }),
]);
/** Table talk, as data, so that each reader gets it in their own language. It claims no new fact. */
export type Remark = z.infer<typeof remark>;

// A null where a choice belongs leaves it to the match's generator, as when time runs out.
export const digitalMove = z.discriminatedUnion("type", [
  // A player has seen their role.
  z.object({ type: z.literal("look") }),
  z.object({ type: z.literal("discard"), cards: z.array(card).max(2) }),
  z.object({ type: z.literal("claim"), claim }),
  z.object({ type: z.literal("remark"), remark }),
  z.object({ type: z.literal("place"), card: card.nullable() }),
  z.object({ type: z.literal("tap"), field: z.enum(FIELDS) }),
  z.object({
    type: z.literal("accuse"),
    accusation: z.object({ suspect: seat, evidence: small }).nullable(),
  }),
  z.object({ type: z.literal("holdBack") }),
  z.object({ type: z.literal("give"), to: seat.nullable() }),
  z.object({ type: z.literal("giveNothing") }),
  z.object({ type: z.literal("next") }),
  z.object({ type: z.literal("stop") }),
]);

/** Only the table service changes the seats, so no parser lets that move in from outside. */
export type DigitalMove = z.infer<typeof digitalMove> | { type: "reseat"; seated: number[] };
