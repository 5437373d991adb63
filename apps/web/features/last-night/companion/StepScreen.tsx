import type { CompanionMove } from "@nightkeeper/engine/last-night";
import { stepScript } from "@nightkeeper/engine/last-night";
import { type ReactNode, useEffect, useState } from "react";
import { useNarration } from "../../narrator/useNarration";
import { bookmark, tablePace } from "./preferences";
import type { StepProps } from "./Stage";
import { AccusationStep, RevealStep, TruthStep } from "./steps/accusation";
import { BetweenCasesStep, GiftStep } from "./steps/awards";
import { PointsStep } from "./steps/points";
import { CountStep, DraftStep, EyesClosedStep, RolesStep, TestimonyStep } from "./steps/round";

export function StepScreen({ companion, openSheet }: Pick<StepProps, "companion" | "openSheet">): ReactNode {
  const { view, nameOf, record } = companion;
  const { step, openCase } = view;
  const timed = step.name === "testimony";
  const entry = record.entries.at(-1)?.id ?? "";
  const [eyesClosed, setEyesClosed] = useState(!timed && bookmark.get().entry === entry && entry !== "");
  const afterReveal = (record.entries.at(-1)?.move as CompanionMove | undefined)?.type === "showRole";
  const justOut = afterReveal ? openCase?.eliminated.at(-1) : undefined;
  const narration = useNarration(stepScript(view, tablePace.get(), nameOf, justOut), {
    from: timed && bookmark.get().entry === entry ? bookmark.get() : undefined,
    suspended: eyesClosed,
    onDone: () => timed && companion.play({ type: "next" }),
  });

  const { narrator } = narration;
  useEffect(() => {
    if (!timed) return;
    const save = (): void =>
      bookmark.set({ entry, beat: narrator.getState().beat, holdMs: narrator.holdLeftMs });
    const timer = setInterval(save, 1000);
    return () => clearInterval(timer);
  }, [timed, entry, narrator]);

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
