import { createHash } from "node:crypto";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import type { Db } from "../plumbing/sql";

// What entering a result and logging a play have in common.

/** A match id that only this user's own requests can name, so that none can replace another's match. */
export const ownId = (userId: string, sourceId: string): string =>
  createHash("sha256").update(`${userId} ${sourceId}`).digest("base64url").slice(0, 22);

export const kindOf = (players: unknown[]): "solo" | "people" => (players.length === 1 ? "solo" : "people");

/** A phone's clock may be a little fast. */
const CLOCK_SLACK_MS = 15 * 60_000;

export const checkDate = (at: number): Refusal | null =>
  at > Date.now() + CLOCK_SLACK_MS ? refuse("dateInFuture") : null;

export async function checkRoomForMatch(db: Db, ownerId: string, id: string): Promise<Refusal | null> {
  const others = await db.match.count({ where: { ownerId, NOT: { id } } });
  return others >= LIMITS.matchesAPerson ? refuse("historyFull", { max: LIMITS.matchesAPerson }) : null;
}
