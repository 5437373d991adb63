import { isDeepStrictEqual } from "node:util";
import type { GameTable, PrismaClient } from "@nightkeeper/db";
import { asJson } from "../store/rows";
import type { Narration } from "./inputs";

/** More than a request takes, and less than anyone at the table would notice. */
const SLACK_MS = 1000;

/** What a companion table's `clock` holds. The instant is the server's, so no two clocks need agree. */
interface Heard {
  narration: Narration;
  heardAt: number;
}

/** The table's timers, with its countdown as it stands now. */
export function narrationOf(table: GameTable, now: number): Narration | null {
  // Only `keepNarration` writes that column for a companion.
  const { narration = null, heardAt = now } = (table.clock ?? {}) as Partial<Heard>;
  if (narration?.countdown?.status !== "running") return narration;
  const leftMs = Math.max(0, narration.countdown.leftMs - (now - heardAt));
  return { ...narration, countdown: { ...narration.countdown, leftMs } };
}

function isNews(known: Narration | null, { timers, countdown }: Narration): boolean {
  return (
    !isDeepStrictEqual(known?.timers, timers) ||
    known?.countdown?.entry !== countdown?.entry ||
    known?.countdown?.status !== countdown?.status ||
    Math.abs((known?.countdown?.leftMs ?? 0) - (countdown?.leftMs ?? 0)) > SLACK_MS
  );
}

/** A device tells this every few seconds, so it is written only when it could not have been worked out. */
export async function keepNarration(
  prisma: PrismaClient,
  table: GameTable,
  narration: Narration,
  now: number,
): Promise<void> {
  if (!isNews(narrationOf(table, now), narration)) return;
  const heard: Heard = { narration, heardAt: now };
  await prisma.gameTable.updateMany({
    where: { id: table.id, device: table.device },
    data: { clock: asJson(heard) },
  });
}
