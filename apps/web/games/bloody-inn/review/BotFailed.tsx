import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";

export function BotFailed(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Notice>{t("bloodyInnReview.failed")}</Notice>
      <Button onClick={() => location.reload()}>{t("common.retry")}</Button>
    </>
  );
}
