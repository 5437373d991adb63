import { useSearchParams } from "next/navigation";
import { useSyncExternalStore } from "react";
import { neverChanges } from "./never-changes";

/** For a page that is kept for use offline. Its copy was made with no query, and hydration must match that. */
export function useQueryParam(name: string): string | null {
  const value = useSearchParams().get(name);
  return useSyncExternalStore(
    neverChanges,
    () => value,
    () => null,
  );
}
