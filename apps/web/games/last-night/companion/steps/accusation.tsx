import type { Seat } from "@nightkeeper/engine/core";
import type { Accusation, CaseView, Count } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Card } from "../../Card";
import { markingOf } from "../../marking";
import { EvidencePicker } from "../../pickers";
import { StepFrame, type StepProps } from "../StepFrame";

export function AccusationStep({
  count,
  openCase,
  ...props
}: StepProps & { count: Count; openCase: CaseView }): ReactNode {
  const t = useTranslations("lastNightCompanion.accusation");
  const all = useTranslations();
  const { view, nameOf, play } = props.companion;
  const [accusing, setAccusing] = useState(openCase.mustAccuse);
  const [suspect, setSuspect] = useState<Seat>();
  const [evidence, setEvidence] = useState<number>();

  const { marked } = count;
  const headline = all(`lastNight.marking.${markingOf(marked, openCase)}`, {
    name: marked === null ? "" : nameOf(marked),
  });
  if (!accusing) {
    return (
      <StepFrame
        {...props}
        count={count}
        headline={headline}
        main={{ label: t("holdBack"), onPress: () => play({ type: "holdBack" }) }}
        secondary={
          <Button icon="police" onClick={() => setAccusing(true)}>
            {t("accuse")}
          </Button>
        }
      >
        <p className="text-center text-muted wide:text-left">
          {t("question", { name: nameOf(openCase.police) })}{" "}
          {openCase.lastRound !== null && t("limit", { round: openCase.lastRound })}
        </p>
      </StepFrame>
    );
  }
  return (
    <StepFrame
      {...props}
      count={count}
      headline={openCase.mustAccuse ? headline : t("headline")}
      picker={{ among: openCase.suspects, chosen: suspect, onChoose: setSuspect }}
      secondary={
        !openCase.mustAccuse && <Button onClick={() => setAccusing(false)}>{all("common.cancel")}</Button>
      }
      main={
        suspect === undefined || evidence === undefined
          ? { label: t("choose") }
          : {
              label: all("lastNight.accuseConfirm", { name: nameOf(suspect), evidence }),
              onPress: () => play({ type: "accuse", suspect, evidence }),
            }
      }
    >
      <EvidencePicker
        players={view.seated.length}
        legend={all("lastNight.whichEvidence")}
        value={evidence}
        onChange={setEvidence}
      />
    </StepFrame>
  );
}

export function RevealStep({ count, ...props }: StepProps & { count: Count }): ReactNode {
  const t = useTranslations("lastNightCompanion.reveal");
  const { nameOf, play } = props.companion;
  const [role, setRole] = useState<"witness" | "culprit">();
  const name = count.marked === null ? "" : nameOf(count.marked);
  return (
    <StepFrame
      {...props}
      count={count}
      headline={t("headline", { name })}
      main={
        role
          ? { label: t(role, { name }), onPress: () => play({ type: "showRole", role }) }
          : { label: t("choose") }
      }
    >
      <Choice
        legend={t("choose")}
        hideLegend
        options={(["witness", "culprit"] as const).map((kind) => ({
          value: kind,
          label: <Card face={{ kind }} className="w-16 wide:w-24" />,
        }))}
        value={role}
        onChange={setRole}
      />
    </StepFrame>
  );
}

export function TruthStep({
  accusation,
  openCase,
  ...props
}: StepProps & { accusation: Accusation; openCase: CaseView }): ReactNode {
  const t = useTranslations("lastNightCompanion.truth");
  const { view, nameOf, play } = props.companion;
  const [culprit, setCulprit] = useState<Seat>();
  const [missingEvidence, setEvidence] = useState<number>();
  return (
    <StepFrame
      {...props}
      headline={t("headline")}
      picker={{ among: openCase.suspects, chosen: culprit, onChoose: setCulprit }}
      middle={
        <span className="text-[3.6cqw] text-muted">
          {t("accused", { name: nameOf(accusation.suspect), evidence: accusation.evidence })}
        </span>
      }
      main={
        culprit === undefined || missingEvidence === undefined
          ? { label: t("choose") }
          : {
              label: t("confirm", { name: nameOf(culprit), evidence: missingEvidence }),
              onPress: () => play({ type: "tellTruth", culprit, missingEvidence }),
            }
      }
    >
      <EvidencePicker
        players={view.seated.length}
        legend={t("evidence")}
        value={missingEvidence}
        onChange={setEvidence}
      />
    </StepFrame>
  );
}
