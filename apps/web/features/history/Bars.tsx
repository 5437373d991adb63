import type { ReactNode } from "react";
export interface Bar {
  label: string;
  value: number;
  /** What is written at its end. */
  text: string;
}

/** Labelled bars, as long as their share of `full` or of the longest. */
export function Bars({
  title,
  bars,
  full,
  loss,
}: {
  title: string;
  bars: Bar[];
  full?: number;
  loss?: boolean;
}): ReactNode {
  const longest = full ?? Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure className="panel flex flex-col gap-2 p-3">
      <figcaption className="font-semibold">{title}</figcaption>
      {[...bars.entries()].map(([index, { label, value, text }]) => (
        <div key={index}>
          <p className="flex justify-between gap-3 text-sm">
            {label} <b className="shrink-0 text-right tabular-nums">{text}</b>
          </p>
          <div className="mt-0.5 h-2.5 rounded-full bg-ground">
            <div
              style={{ width: `${Math.max(0, value / longest) * 100}%` }}
              className={`h-full rounded-full ${loss ? "bg-ember" : "bg-candle"}`}
            />
          </div>
        </div>
      ))}
    </figure>
  );
}

export function Totals({ totals }: { totals: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-2 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {totals.map(([label, value]) => (
        <div key={label} className="parchment flex flex-col-reverse rounded-2xl px-3 py-2 text-center">
          <dt className="text-sm">{label}</dt>
          <dd className="text-3xl font-bold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
