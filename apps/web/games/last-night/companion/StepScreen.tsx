import { stepScript } from "@nightkeeper/engine/last-night";
import { type ReactNode, useState } from "react";
import { useNarration } from "@/features/narrator/useNarration";
import { bookmark, paceOf } from "./preferences";
import type { StepProps } from "./StepFrame";
import { AccusationStep, RevealStep, TruthStep } from "./steps/accusation";
import { BetweenCasesStep, GiftStep } from "./steps/awards";
import { PointsStep } from "./steps/points";
import { CountStep, DraftStep, EyesClosedStep, RolesStep, TestimonyStep } from "./steps/round";
import { clockToResume, timerBeat } from "./testimony-clock";

export function StepScreen({ companion, openSheet }: Pick<StepProps, "companion" | "openSheet">): ReactNode {
  const { view, nameOf, record } = companion;
  const { step, openCase } = view;
  const timed = step.name === "testimony";
  const entry = record.entries.at(-1)?.id ?? "";
  const [eyesClosed, setEyesClosed] = useState(!timed && bookmark.get().entry === entry && entry !== "");
  const afterReveal = record.entries.at(-1)?.move.type === "showRole";
  const justOut = afterReveal ? openCase?.eliminated.at(-1) : undefined;
  const script = stepScript(view, paceOf(record), nameOf, justOut);
  const [resumed] = useState(() => (timed ? clockToResume(record) : null));
  const narration = useNarration(script, {
    from: resumed ? { beat: timerBeat(script), holdMs: resumed.leftMs } : undefined,
    suspended: eyesClosed || resumed?.paused === true,
    onDone: () => timed && companion.play({ type: "next" }),
  });

  const props = { companion, narration, openSheet };
  switch (step.name) {
    case "roles":
      return <RolesStep {...props} />;
    case "evidence":
    case "culpritMove":
      return (
        <EyesClosedStep {...props} step={step.name} eyesClosed={eyesClosed} setEyesClosed={setEyesClosed} />
      );
    case "draft":
      return <DraftStep {...props} />;
    case "testimony":
      return <TestimonyStep {...props} />;
    case "count":
      return <CountStep {...props} />;
    case "accusation":
      return openCase && <AccusationStep {...props} count={step.count} openCase={openCase} />;
    case "reveal":
      return <RevealStep {...props} count={step.count} />;
    case "truth":
      return openCase && <TruthStep {...props} accusation={step.accusation} openCase={openCase} />;
    case "gift":
      return <GiftStep {...props} />;
    case "betweenCases":
      return <BetweenCasesStep {...props} />;
    case "points":
    case "over":
      return <PointsStep {...props} />;
  }
}
