import { existsSync } from "node:fs";
import { rename, rm, statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { StartupError } from "../errors";
import { flushAll, flushFolder } from "../flush";
import type { SqlSession } from "../migrate";
import { DatabaseThread } from "./thread";

/** Starting may need a new file for the write-ahead log, of up to 16 MB. */
const ROOM_TO_START = 20 * 2 ** 20;

export async function isNearlyFull(folder: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize < ROOM_TO_START;
}

/** Clears up after a restore or a backup that was cut short. A restore that had set the old database aside is finished. */
export async function tidyBeside(folder: string): Promise<void> {
  if (!existsSync(folder) && existsSync(`${folder}.ready`)) {
    await rename(`${folder}.ready`, folder);
    flushFolder(dirname(folder));
  }
  for (const left of ["new", "ready", "copy"])
    await rm(`${folder}.${left}`, { recursive: true, force: true });
}

/** Makes a database beside a tidy `folder`, and then puts it there. Cut short, it leaves no half-made one. */
export async function createDatabase<Outcome>(
  folder: string,
  fill: (session: SqlSession) => Promise<Outcome>,
  makeWay: () => Promise<void> = async () => {},
): Promise<Outcome> {
  const draft = `${folder}.new`;
  try {
    const outcome = await DatabaseThread.using({ folder: draft, create: true, flush: false }, fill);
    await flushAll(draft);
    await rename(draft, `${folder}.ready`);
    await makeWay();
    await rename(`${folder}.ready`, folder);
    flushFolder(dirname(folder));
    return outcome;
  } catch (error) {
    if (error instanceof StartupError || !(await isNearlyFull(dirname(folder)))) throw error;
    throw new StartupError(
      `The disk has no room for a database in ${folder}. Free some space, or choose another with --data-dir.`,
    );
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Renames a database to `database.damaged` or `database.replaced`. One already there gets a number, and stays. */
export async function setAside(folder: string, as: "damaged" | "replaced"): Promise<string> {
  const place = `${folder}.${as}`;
  let number = 1;
  while (existsSync(`${place}-${number}`)) number++;
  if (existsSync(place)) await rename(place, `${place}-${number}`);
  await rename(folder, place);
  return place;
}
