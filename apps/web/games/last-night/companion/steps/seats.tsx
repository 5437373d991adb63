import { itemAt } from "@nightkeeper/engine/core";
import { giftChoices, keepsSecrets } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { StepFrame, type StepProps } from "../StepFrame";

// One tap on a seat answers each of these.

export function RolesStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const stop = useTranslations("companion.stop");
  const { view, play } = props.companion;
  return (
    <StepFrame
      {...props}
      picker={{
        among: view.seated,
        chosen: undefined,
        onChoose: (seat) => play({ type: "namePolice", seat }),
      }}
      prompt={t("roles.choose")}
      buttons={
        view.closedCases.length > 0 && (
          <div className="grid grow auto-cols-fr grid-flow-col gap-1.5 text-sm *:px-1.5 wide:text-base">
            {keepsSecrets(view) && <Button onClick={() => props.openSheet("peek")}>{t("peek.title")}</Button>}
            <Button onClick={() => props.openSheet("reseat")}>{t("reseat.title")}</Button>
            <Button onClick={() => play({ type: "stop" })}>{stop("action")}</Button>
          </div>
        )
      }
    />
  );
}

export function GiftStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNight.gift");
  const { view, play } = props.companion;
  const { verdict, police, culprit } = itemAt(view.closedCases, view.closedCases.length - 1);
  const among = giftChoices(verdict, view.seated, police, culprit);
  return (
    <StepFrame
      {...props}
      picker={{ among, chosen: undefined, onChoose: (to) => play({ type: "give", to }) }}
      prompt={
        among.includes(null) ? (
          <>
            <span className="grow text-left">{t("choose")}</span>
            <Button onClick={() => play({ type: "give", to: null })} className="max-w-1/2 shrink-0">
              {t("confirmNobody")}
            </Button>
          </>
        ) : (
          t("choose")
        )
      }
    />
  );
}
