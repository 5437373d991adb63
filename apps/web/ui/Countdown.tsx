"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useReducer } from "react";

interface Props {
  /** Read afresh at each tick, so that a throttled tab never shows a stale time. */
  leftMs(): number;
  className?: string;
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Countdown({ leftMs, className }: Props): ReactNode {
  const t = useTranslations("common");
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil(leftMs() / 1000));
  return (
    <span
      role="timer"
      translate="no"
      data-urgent={seconds <= 10 || undefined}
      className={`font-bold whitespace-nowrap tabular-nums ${className}`}
    >
      {seconds > 3600 ? (
        <small className="text-[0.7em]">{t("hours", { hours: Math.round(seconds / 3600) })}</small>
      ) : (
        formatSeconds(seconds)
      )}
    </span>
  );
}
