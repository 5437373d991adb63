"use client";

import type { Progress } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { rpcAsCookie } from "@/network/rpc";
import { ProgressBar } from "./ProgressBar";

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
  const progress = useProgress();
  const label = progress ? t(progress.kind) : until;
  if (!label) return null;
  const percent = progress ? Math.floor((100 * progress.done) / progress.total) : undefined;
  return <ProgressBar label={label} percent={percent} />;
}
