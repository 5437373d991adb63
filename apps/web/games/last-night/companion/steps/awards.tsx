import { itemAt, type Seat } from "@nightkeeper/engine/core";
import { AWARDS, endedOnDraw, giftChoices, keepsSecrets } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { PICKABLE } from "@/ui/Choice";
import { StepFrame, type StepProps } from "../StepFrame";

/** Who drew what in the case that has just closed, and whether they must take real cards. */
export function AwardLine({ companion: { view, nameOf } }: Pick<StepProps, "companion">): ReactNode {
  const t = useTranslations("lastNightCompanion.awards");
  const closed = itemAt(view.closedCases, view.closedCases.length - 1);
  // The gift step has already told the winner to draw, and saying it again would make them draw twice.
  const drawAnnounced = view.step.name !== "gift" && !endedOnDraw(view);
  const awarded = closed.awarded.slice(drawAnnounced ? AWARDS[closed.verdict].draws : 0);
  const lines = [...new Set(awarded)].map((seat) =>
    t(view.options.pointCards, {
      name: nameOf(seat),
      count: awarded.filter((other) => other === seat).length,
    }),
  );
  return <p className="text-center font-semibold wide:text-left">{lines.join(" ")}</p>;
}

export function GiftStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNight");
  const { view, nameOf, play } = props.companion;
  const closed = itemAt(view.closedCases, view.closedCases.length - 1);
  const choices = giftChoices(closed.verdict, view.seated, closed.police, closed.culprit);
  const [to, setTo] = useState<Seat | null>();
  const { winner } = AWARDS[closed.verdict];
  return (
    <StepFrame
      {...props}
      headline={t(`wins.${winner}`)}
      picker={{ among: choices, chosen: to, onChoose: setTo }}
      main={
        to === undefined
          ? { label: t("gift.choose") }
          : {
              label: to === null ? t("gift.confirmNobody") : t("gift.confirm", { name: nameOf(to) }),
              onPress: () => play({ type: "give", to }),
            }
      }
      secondary={
        choices.includes(null) && (
          <button
            type="button"
            aria-pressed={to === null}
            onClick={() => setTo(null)}
            className={`${PICKABLE} shrink-0 px-4`}
          >
            {t("gift.nobody")}
          </button>
        )
      }
    >
      <AwardLine {...props} />
      <p className="text-center text-muted wide:text-left">
        {t(`gift.${AWARDS[closed.verdict].giftAlsoTo ?? "witness"}Rule`, { name: nameOf(closed[winner]) })}
      </p>
    </StepFrame>
  );
}

export function BetweenCasesStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const stop = useTranslations("companion.stop");
  const { view, play } = props.companion;
  return (
    <StepFrame
      {...props}
      headline={t("between.headline", { case: view.closedCases.length })}
      main={{ label: t("between.next"), onPress: () => play({ type: "next" }) }}
    >
      <AwardLine {...props} />
      <div className="grid auto-cols-fr grid-flow-col gap-2 text-sm wide:text-base">
        {keepsSecrets(view) && <Button onClick={() => props.openSheet("peek")}>{t("peek.title")}</Button>}
        <Button onClick={() => props.openSheet("reseat")}>{t("reseat.title")}</Button>
        <Button onClick={() => props.openSheet("stop")}>{stop("action")}</Button>
      </div>
    </StepFrame>
  );
}
