import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Notice } from "@/ui/Notice";
import type { Requests } from "./useRequests";

/** That an entry is on its way, or why it was not made. */
export function RequestState({ pending, refusal }: Pick<Requests<never>, "pending" | "refusal">): ReactNode {
  const t = useTranslations("joined");
  const refusalText = useRefusalText();
  return pending ? <Notice tone="hint">{t(pending)}</Notice> : <Notice>{refusalText(refusal)}</Notice>;
}
