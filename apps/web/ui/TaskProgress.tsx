"use client";

import type { Progress } from "@nightkeeper/api";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { rpcAsCookie } from "@/network/rpc";

/** Most requests are answered sooner, and then nothing is asked or shown. */
const POLL_MS = 500;

function useProgress(): Progress | null {
  const [progress, setProgress] = useState<Progress | null>(null);
  useEffect(() => {
    let shown = true;
    const ask = async (): Promise<void> => {
      // As the cookie, since the session of an account that is being deleted may end at any moment.
      const latest = await rpcAsCookie.account.progress.query().catch(() => null);
      if (!shown) return;
      if (latest) setProgress(latest);
      timer = setTimeout(ask, POLL_MS);
    };
    let timer = setTimeout(ask, POLL_MS);
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, []);
  return progress;
}

/** How far the server has come with this person's long task, if it has one. `until` is said before then. */
export function TaskProgress({ until }: { until?: string }): ReactNode {
  const t = useTranslations("common.progress");
  const format = useFormatter();
  const progress = useProgress();
  const label = progress ? t(progress.kind) : until;
  if (!label) return null;
  const percent = progress ? Math.floor((100 * progress.done) / progress.total) : undefined;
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
