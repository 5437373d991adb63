import { range } from "@nightkeeper/engine/core";
import { type CaseView, countSeats, FIELDS, killCardRange } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { FIELD_ICONS } from "../../Card";
import { StepFrame, type StepProps } from "../StepFrame";

/** Every pile and token that there can be, each with whom it marks, so that one tap tells both. */
export function CountStep({
  openCase: { living, police },
  ...props
}: StepProps & { openCase: CaseView }): ReactNode {
  const t = useTranslations("lastNightCompanion.count");
  const game = useTranslations("lastNight");
  const { view, nameOf, play } = props.companion;
  const { min, max } = killCardRange(view.seated.length, living.length);
  const grid = (
    <fieldset
      aria-label={t("headline")}
      className="grid min-w-0 grid-cols-[auto_repeat(4,minmax(0,1fr))] gap-1 text-center text-sm wide:text-base"
    >
      <span />
      {FIELDS.map((field) => (
        <b key={field} aria-hidden className="flex items-center justify-center gap-1 whitespace-nowrap">
          <Icon name={FIELD_ICONS[field]} className="text-candle max-[22rem]:hidden!" />
          {game(`fields.${field}`)}
        </b>
      ))}
      {range(max - min + 1, min).flatMap((killCards) => [
        <b key={killCards} aria-hidden className="flex items-center gap-0.5 pr-1 text-xl tabular-nums">
          <Icon name="kill" className="text-base text-ember" />
          {killCards}
        </b>,
        ...FIELDS.map((field) => {
          const { marked } = countSeats(living, police, killCards, field);
          const name = marked === null ? t("nobody") : nameOf(marked);
          return (
            <button
              key={`${killCards} ${field}`}
              type="button"
              aria-label={`${game("killCards", { count: killCards })}, ${game(`fields.${field}`)}: ${name}`}
              onClick={() => play({ type: "count", killCards, field })}
              className={`${PICKABLE} min-h-13 px-0.5! short:min-h-11 ${marked === null ? "font-normal! text-muted" : ""}`}
            >
              <span className={`truncate ${name.length > 5 ? "text-xs tracking-tight wide:text-base" : ""}`}>
                {name}
              </span>
            </button>
          );
        }),
      ])}
    </fieldset>
  );
  return (
    <StepFrame {...props} form={grid}>
      <p className="text-sm text-muted">{t("hint")}</p>
    </StepFrame>
  );
}
