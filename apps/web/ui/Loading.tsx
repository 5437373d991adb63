import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Logo } from "./Logo";

export function Loading(): ReactNode {
  const t = useTranslations("common");
  return (
    <main data-loading className="grid min-h-dvh place-content-center justify-items-center gap-3 text-muted">
      <Logo className="size-16" />
      <h1 className="text-xl">{t("loading")}</h1>
    </main>
  );
}
