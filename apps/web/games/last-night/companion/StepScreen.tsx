import { foregoneMove, nightScript, type Pace, paceFor, stepScript } from "@nightkeeper/engine/last-night";
import { type ReactNode, useState } from "react";
import { clockToResume, timeLeft, timerBeat } from "@/features/companion/kept-clock";
import { kindOf } from "@/features/companion/undo-targets";
import { useBroadcast } from "@/features/narrator/useBroadcast";
import { useNarration } from "@/features/narrator/useNarration";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { Night } from "./Night";
import { bookmark, paceNow, paceOf } from "./preferences";
import type { StepProps } from "./StepFrame";
import { AccusationStep, RevealStep, TruthStep } from "./steps/accusation";
import { CountStep } from "./steps/count";
import { PointsStep } from "./steps/points";
import { GiftStep, RolesStep } from "./steps/seats";
import { BeforeNightStep, DraftStep, TestimonyStep } from "./steps/waits";

type Props = Pick<StepProps, "companion" | "openSheet">;

/** One step of a case: its lines with eyes open, and then its night, if it has one. */
export function StepScreen(props: Props): ReactNode {
  const { view, record, play } = props.companion;
  const last = record.entries.at(-1);
  const entry = last?.id ?? "";
  const [eyesClosed, setEyesClosed] = useState(entry !== "" && bookmark.get().entry === entry);
  // A table that has gone back to a step is not hurried out of it again.
  const [wentBack, setWentBack] = useState(kindOf(last?.move) === "undo");
  const script = nightScript(view, paceNow(record, view));
  const inFull = nightScript(view, paceFor(paceOf(record), false));
  const leave = (): void => {
    setWentBack(true);
    setEyesClosed(false);
  };

  if (eyesClosed && script && inFull)
    return (
      <Night
        {...{ script, inFull, entry }}
        onDone={() => play({ type: "next" }).then((made) => made || leave())}
        onLeave={leave}
      />
    );
  const closeEyes = (): void => {
    guardAgainstDoubleTap();
    setEyesClosed(true);
  };
  return <EyesOpen {...props} wentBack={wentBack} closeEyes={script && closeEyes} />;
}

interface EyesOpenProps extends Props {
  wentBack: boolean;
  /** Null at a step that has no night. */
  closeEyes: (() => void) | null;
}

function EyesOpen({ companion, openSheet, wentBack, closeEyes }: EyesOpenProps): ReactNode {
  const { view, nameOf, record, play } = companion;
  const { step, openCase } = view;
  const timed = step.name === "testimony";
  const justOut = record.entries.at(-1)?.move.type === "showRole" ? openCase?.eliminated.at(-1) : undefined;
  const scriptAt = (pace: Pace): ReturnType<typeof stepScript> =>
    stepScript(view, wentBack ? { ...pace, draft: 0, placing: 0 } : pace, nameOf, justOut);
  const script = scriptAt(paceNow(record, view));
  const [resumed] = useState(() => (timed ? clockToResume(companion, bookmark) : null));

  const goOn = (): void => {
    if (wentBack && !timed) return;
    const move = foregoneMove(view);
    if (move) void play(move);
    // Eyes must not be told to close while the host is busy with something else.
    else if (!document.hidden && !document.querySelector("dialog[open]")) closeEyes?.();
  };
  const narration = useNarration(script, {
    from: resumed ? { beat: timerBeat(script), holdMs: resumed.leftMs } : undefined,
    suspended: resumed?.paused === true,
    onDone: goOn,
  });
  useBroadcast(narration);
  const { narrator } = narration;
  const repeatInFull = (): void =>
    narrator.retell(
      scriptAt({ ...paceFor(paceOf(record), false), ...(timed && { testimony: timeLeft(narrator) / 1000 }) }),
    );

  const props = { companion, narration, repeatInFull, openSheet };
  switch (step.name) {
    case "roles":
    case "betweenCases":
      return <RolesStep {...props} />;
    case "evidence":
    case "culpritMove":
      return closeEyes && <BeforeNightStep {...props} closeEyes={closeEyes} />;
    case "draft":
      return <DraftStep {...props} />;
    case "testimony":
      return <TestimonyStep {...props} />;
    case "count":
      return openCase && <CountStep {...props} openCase={openCase} />;
    case "accusation":
      return openCase && <AccusationStep {...props} count={step.count} openCase={openCase} />;
    case "reveal":
      return <RevealStep {...props} count={step.count} />;
    case "truth":
      return openCase && <TruthStep {...props} accusation={step.accusation} openCase={openCase} />;
    case "gift":
      return <GiftStep {...props} />;
    case "points":
    case "over":
      return <PointsStep {...props} />;
  }
}
