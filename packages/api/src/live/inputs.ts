import { LEVELS } from "@nightkeeper/bots/levels";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import { z } from "zod";
import { key, submission, timeZone, typedText } from "../tables/inputs";
import { TIMERS, type Timer, WAYS } from "./room";

const member = z.string().regex(/^[\w-]{1,32}$/);
const timer = z.enum(Object.keys(TIMERS) as Timer[]);
const level = z.enum(LEVELS);
export const typedCode = z.string().max(300);

export const openInput = z.object({
  /** Made by the page, so that opening twice gives one table. */
  id: key,
  module: z.enum(Object.keys(DIGITAL) as DigitalId[]),
  options: z.unknown(),
  way: z.enum(WAYS),
  timer,
  timeZone,
  /** Null when this device is the shared screen. */
  name: typedText.nullable(),
  bots: z
    .array(z.object({ name: typedText, level }))
    .max(8)
    .default([]),
  start: z.boolean().default(false),
});
export type OpenInput = z.infer<typeof openInput>;

/** A member needs only the table's id. Anyone else needs its code. */
export const accessInput = z.object({ table: key, code: typedCode.optional() });
export type Access = z.infer<typeof accessInput>;

export const watchInput = accessInput.extend({ tab: key, screen: z.boolean().default(false) });
export type WatchInput = z.infer<typeof watchInput>;

export const moveInput = submission.omit({ at: true }).extend({ table: key });

const hostCommand = z.discriminatedUnion("type", [
  z.object({ type: z.literal("addBot"), name: typedText, level }),
  z.object({ type: z.literal("reorder"), member, to: z.int().min(0).max(99) }),
  z.object({ type: z.literal("kick"), member }),
  z.object({ type: z.literal("makeHost"), member }),
  z.object({ type: z.literal("standIn"), member }),
  z.object({ type: z.literal("answerRequest"), request: member, allow: z.boolean() }),
  z.object({ type: z.literal("lock"), on: z.boolean() }),
  z.object({ type: z.literal("list"), on: z.boolean() }),
  z.object({ type: z.literal("wait"), on: z.boolean() }),
  z.object({ type: z.literal("setTimer"), timer }),
  z.object({ type: z.literal("setOptions"), options: z.unknown() }),
  z.object({ type: z.literal("start") }),
]);
export type HostCommand = z.infer<typeof hostCommand>;

const playerCommand = z.discriminatedUnion("type", [
  z.object({ type: z.literal("sit"), name: typedText }),
  z.object({ type: z.literal("addLocal"), name: typedText }),
  z.object({ type: z.literal("ready"), on: z.boolean() }),
  z.object({ type: z.literal("leave") }),
  z.object({ type: z.literal("comeBack") }),
  z.object({ type: z.literal("voteToEnd"), on: z.boolean() }),
  z.object({ type: z.literal("askForSeat"), member }),
  z.object({ type: z.literal("chat"), id: key, text: typedText }),
]);
export type PlayerCommand = z.infer<typeof playerCommand>;

export const commandInput = accessInput.extend({
  command: z.discriminatedUnion("type", [...hostCommand.options, ...playerCommand.options]),
});
export type Command = HostCommand | PlayerCommand;

export const isHostCommand = (command: Command): command is HostCommand =>
  hostCommand.options.some(({ shape }) => shape.type.value === command.type);
