import { createTranslator, useLocale, useMessages } from "next-intl";
import { useMemo } from "react";

type Values = Record<string, string | number>;

/** Looks up codes that are open strings, as the engine's and the server's are. Gives null for one that has no message. */
export function useCodeText(
  namespace: "cues" | "refusals",
): (code: string, values?: Values) => string | null {
  const locale = useLocale();
  const messages: Record<string, string> = useMessages()[namespace];
  return useMemo(() => {
    const t = createTranslator({ locale, messages });
    return (code, values) => (t.has(code) ? t(code, values) : null);
  }, [locale, messages]);
}
