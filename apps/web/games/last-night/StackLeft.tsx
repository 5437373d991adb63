import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
export function StackLeft({ size }: { size: number }): ReactNode {
  const t = useTranslations("lastNight");
  return (
    <>
      <Icon name="points" className="text-[9cqw] text-candle/80" />
      <span className="text-muted">{t("stackLeft", { count: size })}</span>
    </>
  );
}
