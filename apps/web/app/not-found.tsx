import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "@/ui/DeadEnd";

export default function NotFound(): ReactNode {
  const t = useTranslations("common.notFound");
  return <DeadEnd icon="door" title={t("title")} text={t("text")} />;
}
