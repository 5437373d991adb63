import type { ReactNode } from "react";

export interface Option<Value> {
  value: Value;
  label: ReactNode;
  /** What a screen reader says, where the label is a picture. */
  name?: string;
}

interface Props<Value> {
  legend: string;
  hideLegend?: boolean;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange(value: NoInfer<Value>): void;
  /** The layout of the options; by default one row of equal widths. */
  className?: string;
}

export const PICKABLE =
  "flex min-h-11 min-w-0 items-center justify-center gap-1.5 rounded-xl border border-line bg-raised px-2 py-1.5 text-center leading-tight font-semibold transition select-none hover:border-muted aria-pressed:border-candle aria-pressed:bg-parchment aria-pressed:text-ink";

/** One of a few. Buttons and not radios, so that the arrow keys stay free to drive the screen. */
export function Choice<Value extends string | number | boolean | null>(props: Props<Value>): ReactNode {
  const { legend, hideLegend, options, value, onChange, className = "auto-cols-fr grid-flow-col" } = props;
  return (
    <fieldset className="min-w-0">
      <legend className={hideLegend ? "sr-only" : "mb-1.5 text-muted"}>{legend}</legend>
      <div className={`grid gap-1.5 ${className}`}>
        {options.map((option) => (
          <button
            key={String(option.value)}
            type="button"
            aria-pressed={option.value === value}
            aria-label={option.name}
            onClick={() => onChange(option.value)}
            className={PICKABLE}
          >
            {option.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
