import type { Refusal } from "@nightkeeper/engine/core";
import { useCodeText } from "./useCodeText";

/** Turns a refusal into a sentence. A code from a newer server gets a general one. */
export function useRefusalText(): (refusal: Refusal | null | undefined) => string | null {
  const textOf = useCodeText("refusals");
  return (refusal) => (refusal ? (textOf(refusal.refused, refusal.figures) ?? textOf("malformed")) : null);
}
