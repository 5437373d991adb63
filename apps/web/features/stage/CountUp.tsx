import { type ReactNode, useEffect, useState } from "react";
import { prefersStillness } from "./motion";

const [STEPS, STEP_MS] = [12, 60];

/** Counts from 0 to a figure. The figure itself is there all along, for a screen reader and to hold its place. */
export function CountUp({
  to,
  textOf,
  counts,
}: {
  to: number;
  textOf(value: number): string;
  counts: boolean;
}): ReactNode {
  const [step, setStep] = useState(() => (counts && !prefersStillness() ? 0 : STEPS));
  useEffect(() => {
    if (step === STEPS) return;
    const timer = setTimeout(setStep, STEP_MS, step + 1);
    return () => clearTimeout(timer);
  }, [step]);
  if (step === STEPS) return textOf(to);
  return (
    <span
      data-counted={textOf(Math.trunc((to * step) / STEPS) || 0)}
      className="relative before:absolute before:right-0 before:content-[attr(data-counted)]"
    >
      <span className="opacity-0">{textOf(to)}</span>
    </span>
  );
}
