import type { GameEvent } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "@/ui/Button";
import { useKeys } from "@/ui/useKeys";

const STEP_MS = 1400;

/** Steps through a log. The game draws what stands after each step. */
export function ReplayPlayer({
  steps,
  children,
}: {
  steps: number;
  children(step: number): ReactNode;
}): ReactNode {
  const t = useTranslations("history.replay");
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const running = playing && step < steps - 1;
  const go = (to: number): void => {
    setPlaying(false);
    setStep(Math.max(0, Math.min(steps - 1, to)));
  };
  useKeys({ ArrowLeft: () => go(step - 1), ArrowRight: () => go(step + 1) });
  useEffect(() => {
    const timer = running ? setTimeout(() => setStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  const play = (): void => {
    if (step === steps - 1) setStep(0);
    setPlaying(!running);
  };
  if (steps === 0) return null;
  return (
    <section aria-label={t("title")} className="panel flex flex-col gap-2 p-3">
      <h2 className="flex items-baseline justify-between text-2xl">
        {t("title")}{" "}
        <span className="font-sans text-sm text-muted tabular-nums">
          {step + 1} / {steps}
        </span>
      </h2>
      <div className="flex items-center">
        <IconButton icon={running ? "pause" : "play"} label={t(running ? "pause" : "play")} onClick={play} />
        <input
          type="range"
          aria-label={t("step")}
          min={0}
          max={steps - 1}
          value={step}
          onChange={({ target }) => go(Number(target.value))}
          className="h-11 min-w-0 grow"
        />
        <IconButton icon="back" label={t("back")} onClick={() => go(step - 1)} />
        <IconButton icon="next" label={t("next")} onClick={() => go(step + 1)} />
      </div>
      {children(step)}
    </section>
  );
}

/** The moves that stood. One whose event is `undoing` takes the move before it away. */
export function movesThatStood<Entry extends { events: GameEvent[] }>(
  entries: Entry[],
  undoing: Entry["events"][number]["type"],
): Entry[] {
  const stood: Entry[] = [];
  for (const entry of entries) {
    if (entry.events.some(({ type }) => type === undoing)) stood.pop();
    else stood.push(entry);
  }
  return stood;
}
