import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "./Button";

interface Props {
  label: string;
  hideLabel?: boolean;
  value: number;
  min: number;
  max: number;
  step?: number;
  format?(value: number): string;
  onChange(value: number): void;
}

export function Stepper({
  label,
  hideLabel,
  value,
  min,
  max,
  step = 1,
  format = String,
  onChange,
}: Props): ReactNode {
  const t = useTranslations("common");
  return (
    <div className="flex items-center justify-between gap-3">
      {!hideLabel && <span>{label}</span>}
      <span className="flex shrink-0 items-center rounded-xl border border-line bg-ground">
        <IconButton
          icon="minus"
          label={t("less", { label })}
          disabled={value <= min}
          onClick={() => onChange(Math.max(min, value - step))}
        />
        <output aria-label={label} className="min-w-9 text-center font-bold whitespace-nowrap tabular-nums">
          {format(value)}
        </output>
        <IconButton
          icon="plus"
          label={t("more", { label })}
          disabled={value >= max}
          onClick={() => onChange(Math.min(max, value + step))}
        />
      </span>
    </div>
  );
}
