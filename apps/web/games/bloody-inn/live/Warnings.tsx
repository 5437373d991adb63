import { CHECK, type Forecast, type InnView } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/ui/Notice";
export const hasWarnings = ({ lost, exposed, unpaid }: Forecast): boolean => lost + exposed + unpaid > 0;

/** What a move would cost that its player may not have noticed. */
export function Warnings({
  forecast: { lost, exposed, unpaid, actsAgain },
  view,
}: {
  forecast: Forecast;
  view: InnView;
}): ReactNode {
  const t = useTranslations("bloodyInnLive.warnings");
  const lines = [
    lost > 0 && t("cap", { francs: lost }),
    exposed > 0 &&
      (view.rules.corpseLosesGame ? t("ruin") : t("fine", { count: exposed, francs: exposed * CHECK })),
    unpaid > 0 && t("wages", { count: unpaid }),
    exposed + unpaid > 0 && actsAgain && t("actsAgain"),
  ];
  return (
    <div className="text-sm empty:hidden">
      <Notice tone="hint">{lines.filter(Boolean).join(" ")}</Notice>
    </div>
  );
}
