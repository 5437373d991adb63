import { z } from "zod";
import { normalizeText } from "../../core";
import { BONUS_CARDS, CARD_NAMES, POCKETS, RANKS } from "./cards";
import { type InnOptions, LENGTHS, PLAYERS, RULE_SETS } from "./rule-sets";

// Screens import only the types of this file, which keeps the parser out of the browser.

const seat = z
  .int()
  .min(0)
  .max(PLAYERS.max - 1);
const count = z.int().min(0).max(99);
const signed = z.int().min(-999).max(999);
const bySeat = <T extends z.ZodType>(item: T) => z.array(item).max(PLAYERS.max);
const exitStack = z.object({ artisan: count, merchant: count, clergy: count, noble: count }).partial();

export const innOptions = z.object({
  ruleSet: z.enum(RULE_SETS),
  length: z.enum(LENGTHS),
  unlimitedWealth: z.boolean(),
  lodgeInRoomOrder: z.boolean(),
  coached: z.boolean().optional(),
}) satisfies z.ZodType<InnOptions>;

export const ledgerOptions = innOptions.extend({
  followTurns: z.boolean(),
  /** While turns are not followed, kills and annexes are left out too. */
  moneyOnly: z.boolean().optional(),
  firstPlayer: seat.nullable(),
});
export type LedgerOptions = z.infer<typeof ledgerOptions>;

/** Null leaves the count to the book, so that it follows a correction to an earlier line. */
const corpsesCounted = count.nullable();

const morningOfPlayer = z.object({
  corpses: corpsesCounted,
  fineChecks: count,
  /** The ranks of the guests who are still in this player's rooms. */
  guests: z.array(z.literal(RANKS)).max(8),
  /** Cards in hand that draw a wage. */
  accomplices: count,
});

const entry = z.discriminatedUnion("type", [
  z.object({ type: z.literal("bribe"), seat }),
  z.object({ type: z.literal("pass"), seat }),
  z.object({ type: z.literal("kill"), seat, corpses: z.int().min(1).max(8) }),
  // `continues` marks a corpse that is not the last of one Crypt burial.
  z.object({
    type: z.literal("bury"),
    seat,
    pocket: z.literal(POCKETS),
    owner: seat,
    continues: z.boolean().optional(),
  }),
  // `alike` counts the builder's annexes of its type, itself included, for a ledger that is not told of each.
  z.object({ type: z.literal("build"), seat, card: z.enum(CARD_NAMES), alike: count.min(1).optional() }),
  z.object({ type: z.literal("launder"), seat, checks: signed }),
  z.object({ type: z.literal("roomService"), seat, rank: z.literal([1, 2, 3]) }),
  z.object({
    type: z.literal("correction"),
    seat,
    cash: signed,
    checks: signed,
    corpses: signed,
    note: z.string().max(200).transform(normalizeText),
  }),
  z.object({ type: z.literal("nightfall") }),
  z.object({
    type: z.literal("morning"),
    police: z.boolean(),
    players: bySeat(morningOfPlayer),
    deckRanOut: z.boolean(),
  }),
  z.object({ type: z.literal("followTurns"), on: z.boolean() }),
  z.object({ type: z.literal("endGame"), early: z.boolean() }),
  z.object({ type: z.literal("score"), corpses: bySeat(corpsesCounted), exitStack }),
]);
export type Entry = z.infer<typeof entry>;
export type Morning = Extract<Entry, { type: "morning" }>;

/** No entry strikes the line out. */
const amendment = z.object({ line: z.int().min(1).max(99_999), entry: entry.nullable() });
export type Amendment = z.infer<typeof amendment>;

const change = z.discriminatedUnion("type", [
  ...entry.options,
  // `together` corrects lines that depend on each other, such as a kill and its burial: all or none.
  amendment.extend({ type: z.literal("amend"), together: z.array(amendment).max(999).optional() }),
  z.object({ type: z.literal("undo") }),
  z.object({ type: z.literal("redo") }),
]);

/** `by` is the player who entered it on their own phone. */
export const ledgerMove = change.and(z.object({ by: seat.optional() }));
export type LedgerMove = z.infer<typeof ledgerMove>;

export const scoreSheetMove = z.object({
  type: z.literal("fill"),
  players: bySeat(
    z.object({
      cash: signed,
      checks: count,
      corpses: count,
      buried: count,
      annexes: z.array(z.enum(BONUS_CARDS)).max(BONUS_CARDS.length),
    }),
  ),
  exitStack,
  /** The rules to score by, where they are not those that the sheet was opened with. */
  options: innOptions.optional(),
});
export type ScoreSheetMove = z.infer<typeof scoreSheetMove>;

const card = z.int().min(0).max(99);
const cards = z.array(card).max(82);
const room = z.int().min(0).max(7);

export const innMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("lodge"), room }),
  z.object({ type: z.literal("lodgeRest") }),
  z.object({ type: z.literal("bribe"), targets: cards, pay: cards }),
  z.object({ type: z.literal("kill"), targets: cards, pay: cards }),
  z.object({ type: z.literal("build"), targets: cards, pay: cards, room: room.optional() }),
  // `owners` says whose annex takes each corpse. `release` are paid cards that the Chapel is not to return.
  z.object({
    type: z.literal("bury"),
    targets: cards,
    pay: cards,
    owners: z.array(seat).max(82),
    release: cards.optional(),
  }),
  z.object({ type: z.literal("launder"), checks: signed }),
  z.object({ type: z.literal("pass") }),
  z.object({ type: z.literal("endNight") }),
  z.object({ type: z.literal("payFine"), checks: count }),
  z.object({ type: z.literal("dismiss"), cards }),
  z.object({ type: z.literal("takeBack") }),
]);
export type InnMove = z.infer<typeof innMove>;
