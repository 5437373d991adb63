import type { MatchResult } from "@nightkeeper/engine/core";
import { skipToken, useQuery } from "@tanstack/react-query";
import { queries } from "@/network/rpc";
import { type AsCorrected, asCorrected } from "./as-corrected";

const REFRESH_MS = 5000;

export interface TableHistory extends AsCorrected {
  /** Whether this user may drop the correction. */
  owned: boolean;
}

/** Keeps a companion table's result up with what its owner corrects in the history. */
export function useCorrection(
  followKey: string | null | undefined,
  result: MatchResult | null,
): TableHistory {
  const { data } = useQuery({
    ...queries.history.correction.queryOptions(followKey ? { key: followKey } : skipToken),
    // Only a table that has ended has a match to correct.
    refetchInterval: ({ state }) => (result || state.data ? REFRESH_MS : false),
  });
  return { ...asCorrected(result, data), owned: data?.owned ?? false };
}
