import { LEVELS, TEMPERAMENTS } from "@nightkeeper/bots/levels";
import { normalizeText } from "@nightkeeper/engine/core";
import { z } from "zod";
import { motion, portrait, timer } from "./room";

const id = z.string().regex(/^[\w-]{1,64}$/);
const text = z.string().max(1000).transform(normalizeText);
const channel = z.string().regex(/^[a-z]{1,32}$/);
const on = z.boolean();
/** When false, a command that would end the match is refused, so that its sender can be told first. */
const warned = z.boolean().optional();
const type = z.literal;

/** All that a person can ask of a table, other than a move in its game. */
export const command = z.discriminatedUnion("type", [
  // Anyone who has the code
  z.object({ type: type("sit"), name: text, portrait: portrait.optional() }),
  z.object({ type: type("askForSeat"), member: id }),
  z.object({ type: type("withdrawRequest") }),

  // Players
  z.object({ type: type("addLocal"), name: text }),
  z.object({ type: type("rename"), member: id, name: text }),
  z.object({ type: type("pickPortrait"), member: id, portrait }),
  z.object({ type: type("ready"), on, revision: z.int().optional() }),
  z.object({ type: type("chat"), id, text, channel: channel.optional() }),
  z.object({ type: type("leave"), warned }),
  z.object({ type: type("comeBack") }),
  z.object({ type: type("giveUp"), warned }),
  z.object({ type: type("vote"), motion, on, warned }),
  z.object({ type: type("voteToEnd"), on }),
  z.object({ type: type("answerRequest"), request: id, allow: z.boolean() }),
  z.object({ type: type("standIn"), member: id }),

  // The host, or whoever borrows the role
  z.object({ type: type("start") }),
  z.object({ type: type("addBot"), name: text, level: z.enum(LEVELS) }),
  z.object({ type: type("setTemperament"), member: id, temperament: z.enum(TEMPERAMENTS) }),
  z.object({ type: type("wait"), on }),
  z.object({ type: type("setTimer"), timer }),

  // The host alone
  z.object({ type: type("setOptions"), options: z.unknown() }),
  z.object({ type: type("lock"), on }),
  z.object({ type: type("list"), on }),
  z.object({ type: type("reorder"), member: id, to: z.int().min(0).max(99) }),
  z.object({ type: type("makeHost"), member: id }),
  z.object({ type: type("kick"), member: id }),
  z.object({ type: type("liftRemoval"), removed: id }),
]);
export type Command = z.infer<typeof command>;
