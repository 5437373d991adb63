import type { PrismaClient } from "@nightkeeper/db";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { readScript } from "@nightkeeper/engine/script-file";
import type { GameScript } from "@nightkeeper/engine/scripts";
import { z } from "zod";
import { key } from "../plumbing/inputs";
import { LIMITS } from "../plumbing/limits";
import { notFound } from "../plumbing/not-found";
import { newKey } from "../plumbing/secrets";

export const scriptChange = z.object({
  id: key,
  /** Null deletes it. */
  script: z.unknown(),
  /** The version that the device changed, or 0 for a new script. */
  base: z
    .int()
    .min(0)
    .max(2 ** 30),
  device: key,
});

export interface ListedScript {
  id: string;
  version: number;
  /** Null once it has been deleted, which its owner's other devices must learn. */
  script: GameScript | null;
  shareKey: string | null;
}

export const liveScriptsOf = (ownerId: string) => ({ ownerId, text: { not: null } });

/** It was checked before it was stored. */
export const scriptIn = ({ text }: { text: string | null }): GameScript | null => JSON.parse(text ?? "null");

/** A host's own scripts. Each device has a copy of them, and sends what it changes. */
export class Scripts {
  constructor(private readonly prisma: PrismaClient) {}

  async list(ownerId: string): Promise<ListedScript[]> {
    const rows = await this.prisma.script.findMany({ where: { ownerId }, orderBy: { changedAt: "desc" } });
    return rows.map((row) => ({
      id: row.id,
      version: row.version,
      script: scriptIn(row),
      shareKey: row.shareKey,
    }));
  }

  /** A change to an older version is refused, unless this device made the newer one and lost the answer. */
  async save(ownerId: string, change: z.infer<typeof scriptChange>): Promise<{ version: number } | Refusal> {
    const { id, base, device } = change;
    const script = change.script === null ? null : readScript(change.script);
    if (isRefusal(script)) return script;
    const text = script && JSON.stringify(script);
    const stored = await this.prisma.script.findUnique({ where: { ownerId_id: { ownerId, id } } });
    if (text === (stored?.text ?? null)) return { version: stored?.version ?? 0 };
    if (stored?.text && stored.version !== base && stored.device !== device)
      return refuse("changedElsewhere");
    if (
      !stored?.text &&
      (await this.prisma.script.count({ where: liveScriptsOf(ownerId) })) >= LIMITS.scriptsAPerson
    )
      return refuse("tooManyScripts", { max: LIMITS.scriptsAPerson });

    const version = Math.max(stored?.version ?? 0, base) + 1;
    const data = { text, version, device, changedAt: new Date(), ...(!text && { shareKey: null }) };
    const { count } = stored
      ? await this.prisma.script.updateMany({ where: { ownerId, id, version: stored.version }, data })
      : await this.prisma.script.createMany({ data: { ownerId, id, ...data }, skipDuplicates: true });
    // Another request came between, and the answer depends on whose it was.
    return count > 0 ? { version } : this.save(ownerId, change);
  }

  /** The link shows the script as it stands, until sharing is turned off. */
  async share(ownerId: string, id: string, on: boolean): Promise<string | null> {
    const where = { ...liveScriptsOf(ownerId), id };
    await this.prisma.script.updateMany({
      where: { ...where, ...(on && { shareKey: null }) },
      data: { shareKey: on ? newKey() : null },
    });
    const row = await this.prisma.script.findFirst({ where, select: { shareKey: true } });
    if (!row) throw notFound();
    return row.shareKey;
  }

  async shared(shareKey: string): Promise<GameScript> {
    const row = await this.prisma.script.findUnique({ where: { shareKey } });
    const script = row && scriptIn(row);
    if (!script) throw notFound();
    return script;
  }
}
