import type { PrismaClient } from "@nightkeeper/db";
import type { Clock } from "@nightkeeper/engine/narrator";
import type { Bus } from "../../plumbing/bus";
import type { Asker } from "../store/codes";
import { asJson } from "../store/rows";
import { type Broadcast, broadcast, type DeviceAccess } from "./inputs";
import type { SharedTables } from "./shared-table";
import { broadcastTopic, inboxTopic } from "./topics";

/** The latest broadcast, if there has been one, and how long ago it came. */
export interface Heard {
  broadcast: Broadcast | null;
  ageMs: number;
}

/** A screen that has offered to speak, and for how much longer. */
export interface Speaker {
  tab: string;
  leftMs: number;
}

/** A screen offers again every 2 seconds, so one that is switched off is missed for a sentence or two. */
const OFFER_MS = 5000;

/** The rows on which a screen's offer may stand, and how it is written there. The first to offer keeps it for as long as it goes on. */
export const offerOf = (tab: string, now: number) => ({
  free: [{ speaker: tab }, { speaker: null }, { speaksUntil: { lte: new Date(now) } }],
  data: { speaker: tab, speaksUntil: new Date(now + OFFER_MS) },
});

export function speakerIn(
  row: { speaker: string | null; speaksUntil: Date | null } | null,
  now: number,
): Speaker | null {
  const leftMs = (row?.speaksUntil?.getTime() ?? 0) - now;
  return row?.speaker && leftMs > 0 ? { tab: row.speaker, leftMs } : null;
}

/** Passes the narration from the facilitator's device to the screens, and their offers to speak it back. */
export class Mirrors {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tables: SharedTables,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  async broadcast(access: DeviceAccess, said: Broadcast): Promise<void> {
    await this.tables.checkDevice(access);
    const data = { broadcast: asJson(said), heardAt: new Date(this.clock.now()) };
    const tableId = access.id;
    await this.prisma.mirror.upsert({ where: { tableId }, create: { tableId, ...data }, update: data });
    await this.bus.announce(broadcastTopic(tableId));
  }

  async latest(tableId: string): Promise<{ at: number; heard: Heard }> {
    const row = await this.prisma.mirror.findUnique({ where: { tableId } });
    const at = row?.heardAt.getTime() ?? 0;
    const said = broadcast.safeParse(row?.broadcast).data ?? null;
    return { at, heard: { broadcast: said, ageMs: said ? Math.max(0, this.clock.now() - at) : 0 } };
  }

  /** Whether this screen's offer is the one that stands. */
  async offerToSpeak(asker: Asker, code: string, tab: string): Promise<boolean> {
    const tableId = (await this.tables.byCode(code, asker)).row.id;
    const { free, data } = offerOf(tab, this.clock.now());
    const { count } = await this.prisma.mirror.updateMany({ where: { tableId, OR: free }, data });
    if (count > 0) await this.bus.announce(inboxTopic(tableId));
    return count > 0;
  }

  async speakerOf(tableId: string): Promise<Speaker | null> {
    const row = await this.prisma.mirror.findUnique({ where: { tableId }, omit: { broadcast: true } });
    return speakerIn(row, this.clock.now());
  }
}
