import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { IconButton } from "@/ui/Button";
import { useKeys } from "@/ui/useKeys";

const STEP_MS = 1400;

interface Steps {
  step: number;
  steps: number;
  onStep(step: number): void;
}

/** Play, scrub, and one step either way, also with the arrow keys. */
export function StepControls({ step, steps, onStep }: Steps): ReactNode {
  const t = useTranslations("history.replay");
  const [playing, setPlaying] = useState(false);
  const running = playing && step < steps - 1;
  const go = (to: number): void => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(steps - 1, to)));
  };
  useKeys({ ArrowLeft: () => go(step - 1), ArrowRight: () => go(step + 1) });
  const playOn = useEffectEvent(onStep);
  useEffect(() => {
    const timer = running ? setTimeout(() => playOn(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  const play = (): void => {
    if (step === steps - 1) onStep(0);
    setPlaying(!running);
  };
  return (
    <div className="flex items-center">
      <IconButton icon={running ? "pause" : "play"} label={t(running ? "pause" : "play")} onClick={play} />
      <input
        type="range"
        aria-label={t("step")}
        min={0}
        max={steps - 1}
        value={step}
        onChange={({ target }) => go(Number(target.value))}
        className="h-11 w-0 grow"
      />
      <span className="w-14 shrink-0 text-right text-xs text-muted tabular-nums">
        {step + 1} / {steps}
      </span>
      <IconButton icon="back" label={t("back")} onClick={() => go(step - 1)} />
      <IconButton icon="next" label={t("next")} onClick={() => go(step + 1)} />
    </div>
  );
}

/** Steps through a log by its stored events, which needs no rules. The game draws what stands after each step. */
export function ReplayPlayer({
  steps,
  children,
}: {
  steps: number;
  children(step: number): ReactNode;
}): ReactNode {
  const t = useTranslations("history.replay");
  const [step, setStep] = useState(0);
  if (steps === 0) return null;
  return (
    <section aria-label={t("title")} className="panel flex flex-col gap-2 p-3">
      <h2 className="text-2xl">{t("title")}</h2>
      <StepControls step={step} steps={steps} onStep={setStep} />
      {children(step)}
    </section>
  );
}
