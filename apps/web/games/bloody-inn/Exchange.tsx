import { CHECK, checkLaunder, launderRange, type Purse } from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { PICKABLE } from "@/ui/Choice";

/** Every exchange that a purse allows, each showing what it leaves, and why there are no more. */
export function Exchange({
  purse,
  chosen,
  onExchange,
}: {
  purse: Purse;
  /** The exchange that is being corrected. */
  chosen?: number | null;
  onExchange(checks: number): void;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  const refusalText = useRefusalText();
  const { min, max } = launderRange(purse);
  const directions = [
    ["buy", 1, max],
    ["cash", -1, -min],
  ] as const;

  return (
    <>
      <p className="text-lg font-bold">{t("exchange.now", { cash: purse.cash, checks: purse.checks })}</p>
      {directions.map(([direction, sign, most]) => (
        <fieldset key={direction} className="min-w-0">
          <legend className="mb-1.5 text-muted">{t(`exchange.${direction}Title`)}</legend>
          <div className="grid grid-cols-2 gap-1.5">
            {range(most, 1).map((count) => (
              <button
                key={count}
                type="button"
                aria-pressed={chosen ? chosen === sign * count : undefined}
                onClick={() => onExchange(sign * count)}
                className={`${PICKABLE} min-h-14 flex-col gap-0!`}
              >
                {t(`exchange.${direction}`, { count })}
                <span className="text-sm font-normal text-muted in-aria-pressed:text-ink">
                  →{" "}
                  {t("purse", {
                    cash: purse.cash - sign * count * CHECK,
                    checks: purse.checks + sign * count,
                  })}
                </span>
              </button>
            ))}
          </div>
          <p className="mt-1.5 text-sm text-muted">
            {most > 0 && `${t("exchange.noMore")} `}
            {refusalText(checkLaunder(purse, sign * (most + 1)))}
          </p>
        </fieldset>
      ))}
    </>
  );
}
