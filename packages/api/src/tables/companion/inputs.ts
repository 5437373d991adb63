import { refuse } from "@nightkeeper/engine/core";
import { CHIMES } from "@nightkeeper/engine/narrator";
import { COMPANION_IDS } from "@nightkeeper/engine/registry";
import { portrait } from "@nightkeeper/table";
import { z } from "zod";
import { instant, key, submission, timeZone, typedCode, typedText } from "../../plumbing/inputs";

const MAX_MOVES_PER_SYNC = 200;

/** How a table is being narrated. It is no part of the log, and is kept only for the next device. */
const narration = z.object({
  timers: z
    .record(z.string().regex(/^[A-Za-z]{1,32}$/), z.union([z.boolean(), z.int().min(0).max(86_400)]))
    .refine((timers) => Object.keys(timers).length <= 24),
  countdown: z
    .object({
      /** The log's last entry at the time. It says which step is being timed. */
      entry: key,
      leftMs: z.number().min(0).max(86_400_000),
      /** It waits while the narrator speaks, and is paused only by a person. */
      status: z.enum(["running", "waiting", "paused"]),
    })
    .nullable(),
});
export type Narration = z.infer<typeof narration>;

export const syncInput = z.object({
  table: z.object({
    id: key,
    module: z.enum(COMPANION_IDS),
    options: z.unknown(),
    /** How many seats the match began with. */
    seats: z.int().min(0).max(99),
    seed: z.string().regex(/^[0-9a-f]{32}$/),
    createdAt: instant,
    timeZone,
    /** Those of the seats that the match began with. */
    portraits: z.array(portrait).max(99).optional(),
  }),
  device: key,
  names: z.array(typedText).max(99),
  /** How many moves come before these. */
  after: z.int().min(0).max(1_000_000),
  moves: z.array(submission).max(MAX_MOVES_PER_SYNC),
  /** Seats whose names were edited. Without this list, a move brings all the names with it. */
  renamed: z.array(z.int().min(0).max(99)).max(99).optional(),
  // A timer that cannot be read must not hold the moves up.
  narration: narration.optional().catch(undefined),
});
export type SyncInput = z.infer<typeof syncInput>;
export type TableHeader = SyncInput["table"];

/** How the facilitator's device names the table that it runs. */
export const deviceAccess = z.object({ id: key, device: key });
export type DeviceAccess = z.infer<typeof deviceAccess>;

export const requestInput = z.object({ code: typedCode, id: key, move: z.unknown(), again: z.boolean() });
export type RequestInput = z.infer<typeof requestInput>;

const word = z.string().regex(/^[A-Za-z]{1,40}$/);
const fewOf = <Value extends z.ZodType>(value: Value) =>
  z.record(word, value).refine((values) => Object.keys(values).length <= 8);

export const refusal = z
  .object({ refused: word, figures: fewOf(z.number()).optional() })
  .transform(({ refused, figures }) => refuse(refused, figures));

const cue = z.object({ id: word, values: fewOf(typedText.or(z.number())).exactOptional() });

/** What a table's narrator is doing. Everyone in the room hears it, so it holds no secret. */
export const broadcast = z.object({
  caption: cue.nullable(),
  eyesClosed: z.boolean(),
  /** It waits for a tap on the facilitator's device. */
  paused: z.boolean(),
  countdown: z.object({ leftMs: z.number().min(0).max(86_400_000), running: z.boolean() }).nullable(),
  /** The sounds that the facilitator's device leaves to a screen. Each `at` tells a sound from the one before. */
  sounds: z
    .object({
      tab: key,
      /** `recording` opens the host's own reading of it. */
      sentence: z.object({ at: instant, cue, recording: key.optional() }).nullable(),
      chime: z.object({ at: instant, name: z.enum(CHIMES) }).nullable(),
      masked: z.boolean(),
    })
    .nullable(),
});
export type Broadcast = z.infer<typeof broadcast>;
