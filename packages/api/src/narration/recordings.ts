import type { PrismaClient } from "@nightkeeper/db";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { LANGUAGES } from "@nightkeeper/engine/scripts";
import { z } from "zod";
import { instant, typedText } from "../plumbing/inputs";
import { LIMITS } from "../plumbing/limits";
import { notFound } from "../plumbing/not-found";
import { newKey } from "../plumbing/secrets";
import type { Db } from "../plumbing/sql";

/** Every MP3 frame begins with eleven set bits. */
const isMp3 = (base64: string): boolean => /^\/[+/]/.test(base64);

/** A line goes by its words, so one that two games share is recorded once, and one that is reworded is not played. */
export const recording = z.object({
  language: z.enum(LANGUAGES),
  text: typedText.pipe(z.string().min(1).max(200)),
  /** When it was made, by its device's clock. Of two for one line, the later stands. */
  at: instant,
  ms: z
    .int()
    .min(0)
    .max(LIMITS.recordingSeconds * 1000),
  /** MP3, in base64. Null deletes it. */
  sound: z
    .base64()
    .max((LIMITS.recordingBytes / 3) * 4)
    .refine(isMp3)
    .nullable(),
});
export type Recording = z.infer<typeof recording>;

export interface ListedRecording extends Omit<Recording, "sound"> {
  /** Opens its sound. Null once it has been deleted. */
  key: string | null;
}

export const recordingsFull = (): Refusal =>
  refuse("recordingsFull", {
    max: LIMITS.recordingsAPerson,
    megabytes: LIMITS.recordedBytesAPerson / 2 ** 20,
  });

/** Resolves to the line as it then stands. */
export async function keepRecording(
  db: Db,
  ownerId: string,
  sent: Recording,
): Promise<ListedRecording | Refusal> {
  const [{ language, text }, ms] = [sent, sent.sound === null ? 0 : Math.max(1, sent.ms)];
  const line = { ownerId, language, text };
  const where = { ownerId_language_text: line };
  const stored = await db.recording.findUnique({ where, omit: { sound: true } });
  if (stored && stored.at.getTime() >= sent.at) return { ...lineIn(stored), key: stored.key };

  const sound = sent.sound === null ? null : Buffer.from(sent.sound, "base64");
  if (sound) {
    const others = { ownerId, key: { not: null }, NOT: { language, text } };
    const { _count, _sum } = await db.recording.aggregate({
      where: others,
      _count: true,
      _sum: { bytes: true },
    });
    if (_count >= LIMITS.recordingsAPerson || (_sum.bytes ?? 0) + sound.length > LIMITS.recordedBytesAPerson)
      return recordingsFull();
  }
  const data = { sound, ms, at: new Date(sent.at), bytes: sound?.length ?? 0, key: sound && newKey() };
  // What was never here needs no note of its deletion.
  if (sound || stored)
    await db.recording.upsert({ where, create: { ...line, ...data }, update: data, select: { ms: true } });
  return { language, text, ms, at: sent.at, key: data.key };
}

/** `keepRecording` stores no other language. */
export const lineIn = (row: {
  language: string;
  text: string;
  ms: number;
  at: Date;
}): Omit<Recording, "sound"> => ({
  language: row.language === "ko" ? "ko" : "en",
  text: row.text,
  ms: row.ms,
  at: row.at.getTime(),
});

/** The lines that a host has read in their own voice. */
export class Recordings {
  constructor(private readonly prisma: PrismaClient) {}

  async list(ownerId: string): Promise<ListedRecording[]> {
    const rows = await this.prisma.recording.findMany({ where: { ownerId }, omit: { sound: true } });
    return rows.map((row) => ({ ...lineIn(row), key: row.key }));
  }

  save(ownerId: string, sent: Recording): Promise<ListedRecording | Refusal> {
    return keepRecording(this.prisma, ownerId, sent);
  }

  /** For its owner's other devices, and for a television that is told to play it. */
  async sound(key: string): Promise<string> {
    const { sound } =
      (await this.prisma.recording.findUnique({ where: { key }, select: { sound: true } })) ?? {};
    if (!sound) throw notFound();
    return Buffer.from(sound).toString("base64");
  }
}
