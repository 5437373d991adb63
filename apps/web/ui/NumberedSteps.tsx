import type { ReactNode } from "react";

export function NumberedSteps({ steps, className = "" }: { steps: string[]; className?: string }): ReactNode {
  return (
    <ol className={`flex flex-col gap-2 text-left leading-snug ${className}`}>
      {steps.map((step, index) => (
        <li key={step} className="flex items-baseline gap-3">
          <span aria-hidden="true" className="font-bold text-candle tabular-nums">
            {index + 1}
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}
