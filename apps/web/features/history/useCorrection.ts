import type { MatchResult, Seat } from "@nightkeeper/engine/core";
import { skipToken, useQuery } from "@tanstack/react-query";
import { queries } from "@/lib/rpc";
import { type AsCorrected, asCorrected } from "./as-corrected";

const REFRESH_MS = 5000;

export interface TableHistory extends AsCorrected {
  nameOf(seat: Seat): string;
  /** Whether this user may drop the correction. */
  owned: boolean;
}

/** Keeps a companion table's names and result up with what its owner corrects in the history. */
export function useCorrection(
  followKey: string | null | undefined,
  names: string[],
  result: MatchResult | null,
): TableHistory {
  const { data } = useQuery({
    ...queries.history.correction.queryOptions(followKey ? { key: followKey } : skipToken),
    // Only a table that has ended has a match to correct.
    refetchInterval: ({ state }) => (result || state.data ? REFRESH_MS : false),
  });
  const shown = asCorrected(names, result, data);
  return { ...shown, nameOf: (seat) => shown.names[seat] ?? "", owned: data?.owned ?? false };
}
