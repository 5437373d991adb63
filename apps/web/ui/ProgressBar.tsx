import { useFormatter } from "next-intl";
import type { ReactNode } from "react";

export function ProgressBar({ label, percent }: { label: string; percent: number | undefined }): ReactNode {
  const format = useFormatter();
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex justify-between gap-3 text-sm">
        <span role="status">{label}</span>
        {percent !== undefined && (
          <span className="font-semibold text-candle tabular-nums">
            {format.number(percent / 100, { style: "percent" })}
          </span>
        )}
      </p>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-2 rounded-full bg-line">
        <div
          className="h-full min-w-2 rounded-full bg-candle transition-[width] duration-500 ease-linear"
          style={{ width: `${percent ?? 0}%` }}
        />
      </div>
    </div>
  );
}
