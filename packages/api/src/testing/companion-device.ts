import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { newKey } from "../plumbing/secrets";
import type { SyncInput } from "../tables/companion/inputs";

/** What a facilitator's device holds of a table, and what it would send. */
export function companionDevice(
  header: Partial<SyncInput["table"]> = {},
  names = ["Ari", "Bo", "Cho", "Dan"],
) {
  const table: SyncInput["table"] = {
    id: newKey(),
    module: "last-night/companion",
    options: { ...STANDARD_MATCH, culpritSignals: false, pointCards: "app" },
    seats: names.length,
    seed: "00112233445566778899aabbccddeeff",
    createdAt: Date.UTC(2026, 2, 1),
    timeZone: "Asia/Seoul",
    ...header,
  };
  const moves: SyncInput["moves"] = [];
  const device = {
    table,
    moves,
    key: newKey(),
    play(...played: object[]) {
      for (const move of played) {
        moves.push({
          id: newKey(),
          prompt: String(moves.length),
          at: table.createdAt + moves.length * 60_000,
          move,
        });
      }
      return device;
    },
    sync: (after = 0): SyncInput => ({ table, device: device.key, names, after, moves: moves.slice(after) }),
  };
  return device;
}

const NEXT = { type: "next" };

/** A case that seat 0 wins as the police, giving the second card to seat 1. */
export const SOLVED_CASE = [
  { type: "namePolice", seat: 0 },
  ...[NEXT, NEXT, NEXT, NEXT],
  { type: "count", killCards: 2, field: "void" },
  { type: "accuse", suspect: 2, evidence: 1 },
  { type: "tellTruth", culprit: 2, missingEvidence: 1 },
  { type: "give", to: 1 },
];
