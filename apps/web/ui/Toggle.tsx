import type { ReactNode } from "react";

interface Props {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, hint, checked, onChange }: Props): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center justify-between gap-4">
      <span>
        {label}
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="relative h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full border border-muted/70 bg-ground transition before:absolute before:top-[0.2rem] before:left-1 before:size-5 before:rounded-full before:bg-muted before:transition checked:border-candle checked:bg-candle checked:before:translate-x-[1.15rem] checked:before:bg-ink"
      />
    </label>
  );
}
