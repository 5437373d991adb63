import type { PlayerRecord } from "@nightkeeper/api";
import { type Portrait, portraitsFor } from "@nightkeeper/engine/core";

/** By seat. A match that kept none, as one entered by hand, is dealt them. */
export function portraitsIn(players: PlayerRecord[]): Portrait[] {
  const kept: (Portrait | undefined)[] = [];
  for (const [index, { seat = index, portrait }] of players.entries()) kept[seat] = portrait;
  const dealt = portraitsFor(kept.length, kept);
  return dealt.map((portrait, seat) => kept[seat] ?? portrait);
}
