import type { PrismaClient } from "@nightkeeper/db";
import { isRefusal, type Refusal, refuse, sum } from "@nightkeeper/engine/core";
import { readScript } from "@nightkeeper/engine/script-file";
import type { GameScript } from "@nightkeeper/engine/scripts";
import { z } from "zod";
import { asBatch } from "../plumbing/batches";
import { key } from "../plumbing/inputs";
import { LIMITS } from "../plumbing/limits";
import { newKey } from "../plumbing/secrets";
import { type Db, Statement, sql } from "../plumbing/sql";
import { keepRecording, lineIn, type Recording, recording, recordingsFull } from "./recordings";
import { liveScriptsOf, scriptIn } from "./scripts";

// A person's scripts and recordings on their way to a file, from one, or to another account.

export interface Narration {
  scripts: { id: string; script: GameScript }[];
  recordings: Recording[];
}

const RECORDINGS_A_BATCH = 20;

async function* exportedScripts(prisma: PrismaClient, ownerId: string): AsyncGenerator<Narration["scripts"]> {
  const rows = await asBatch(() =>
    prisma.script.findMany({ where: liveScriptsOf(ownerId), orderBy: { id: "asc" } }),
  );
  yield rows.flatMap((row) => {
    const script = scriptIn(row);
    return script ? { id: row.id, script } : [];
  });
}

async function* exportedRecordings(prisma: PrismaClient, ownerId: string): AsyncGenerator<Recording[]> {
  const all = await prisma.recording.findMany({
    where: { ownerId },
    select: { key: true },
    orderBy: { at: "asc" },
  });
  const keys = all.flatMap((row) => row.key ?? []);
  while (keys.length > 0) {
    const where = { key: { in: keys.splice(0, RECORDINGS_A_BATCH) } };
    const rows = await asBatch(() => prisma.recording.findMany({ where, orderBy: { at: "asc" } }));
    yield rows.map((row) => ({
      ...lineIn(row),
      sound: row.sound && Buffer.from(row.sound).toString("base64"),
    }));
  }
}

export const exportedNarration = (
  prisma: PrismaClient,
  ownerId: string,
): { [List in keyof Narration]: AsyncGenerator<Narration[List]> } => ({
  scripts: exportedScripts(prisma, ownerId),
  recordings: exportedRecordings(prisma, ownerId),
});

const inFile = z.object({
  scripts: z.array(z.object({ id: key, script: z.unknown() })).default([]),
  recordings: z.array(recording.refine(({ sound }) => sound !== null)).default([]),
});

/** What a history file holds of them. Files from before they existed hold none. */
export function readNarration(json: unknown): Narration | Refusal {
  const { data } = inFile.safeParse(json);
  if (!data) return refuse("fileNarrationDamaged");
  const scripts: Narration["scripts"] = [];
  for (const { id, script: unchecked } of data.scripts) {
    const script = readScript(unchecked);
    if (isRefusal(script))
      return refuse(script.refused === "scriptTooNew" ? "fileTooNew" : "fileNarrationDamaged");
    scripts.push({ id, script });
  }
  return { scripts, recordings: data.recordings };
}

/** Those that would be added: what the person has already stays as it is. Refused if they would not fit. */
export async function newNarration(
  db: Db,
  ownerId: string,
  brought: Narration,
): Promise<Narration | Refusal> {
  const scripts = await db.script.findMany({ where: liveScriptsOf(ownerId), select: { id: true } });
  const recordings = await db.recording.findMany({
    where: { ownerId, key: { not: null } },
    omit: { sound: true },
  });
  const lineOf = ({ language, text }: { language: string; text: string }): string => `${language} ${text}`;
  const taken = new Set([...scripts.map(({ id }) => id), ...recordings.map(lineOf)]);
  const isNew = (name: string): boolean => !taken.has(name) && Boolean(taken.add(name));
  const added = {
    scripts: brought.scripts.filter(({ id }) => isNew(id)),
    recordings: brought.recordings.filter((each) => isNew(lineOf(each))),
  };
  if (added.scripts.length > 0 && scripts.length + added.scripts.length > LIMITS.scriptsAPerson)
    return refuse("tooManyScripts", { max: LIMITS.scriptsAPerson });
  const sizes = [
    ...recordings.map(({ bytes }) => bytes),
    ...added.recordings.map(({ sound }) => Buffer.byteLength(sound ?? "", "base64")),
  ];
  const isFull = sizes.length > LIMITS.recordingsAPerson || sum(sizes) > LIMITS.recordedBytesAPerson;
  return added.recordings.length > 0 && isFull ? recordingsFull() : added;
}

/** Each is stored as made now, so that it stands above any note that it was deleted. */
export async function addNarration(prisma: PrismaClient, ownerId: string, added: Narration): Promise<void> {
  for (const { id, script } of added.scripts) {
    const data = { text: JSON.stringify(script), device: "", changedAt: new Date() };
    await asBatch(() =>
      prisma.script.upsert({
        where: { ownerId_id: { ownerId, id } },
        create: { ownerId, id, version: 1, ...data },
        update: { version: { increment: 1 }, ...data },
      }),
    );
  }
  const { _max } = await prisma.recording.aggregate({ where: { ownerId }, _max: { at: true } });
  const at = Math.max(Date.now(), (_max.at?.getTime() ?? 0) + 1);
  for (const each of added.recordings) await asBatch(() => keepRecording(prisma, ownerId, { ...each, at }));
}

// Prisma cannot compare a table with itself.
const dropEarlierTwins = new Statement(
  ({ guestId, ownerId }: { guestId: string; ownerId: string }) => sql`
    DELETE FROM "Recording" r USING "Recording" twin
    WHERE r."ownerId" IN (${guestId}, ${ownerId}) AND twin."ownerId" IN (${guestId}, ${ownerId})
      AND twin.language = r.language AND twin.text = r.text AND (r.at, r."ownerId") < (twin.at, twin."ownerId")`,
);

/** A guest's go to their account, past its limits if need be. Where both have one, nothing of a script is lost, and the later recording stands. */
export async function moveNarration(db: Db, guestId: string, ownerId: string): Promise<void> {
  const own = await db.script.findMany({ where: { ownerId } });
  for (const { id, text } of await db.script.findMany({ where: liveScriptsOf(guestId) })) {
    const twin = own.find((each) => each.id === id);
    if (twin?.text !== text)
      await db.script.updateMany({
        where: { ownerId: guestId, id },
        data: { ownerId, ...(twin && { id: newKey() }) },
      });
  }
  await dropEarlierTwins.run(db, { guestId, ownerId });
  await db.recording.updateMany({ where: { ownerId: guestId }, data: { ownerId } });
}
