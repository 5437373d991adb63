"use client";

import { useEffect } from "react";

const RETRY_MS = 3000;

/** Opens the page that was asked for as soon as the server has it, so that a reload in a dead spot is no dead end. */
export function ReturnWhenOnline(): null {
  useEffect(() => {
    if (location.pathname === "/offline") return;
    const timer = setInterval(async () => {
      const answer = await fetch(location.href, {
        method: "HEAD",
        signal: AbortSignal.timeout(RETRY_MS),
      }).catch(() => null);
      if (!answer || answer.status >= 500) return;
      clearInterval(timer);
      location.reload();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return null;
}
