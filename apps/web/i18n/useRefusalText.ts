import type { Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";

/** Turns a refusal into a sentence. A code from a newer server gets a general one. */
export function useRefusalText(): (refusal: Refusal | null | undefined) => string | null {
  const t = useTranslations("refusals");
  return (refusal) => {
    if (!refusal) return null;
    // Codes are open strings on the wire; `has` is the check.
    const code = refusal.refused as "malformed";
    return t(t.has(code) ? code : "malformed", refusal.figures);
  };
}
