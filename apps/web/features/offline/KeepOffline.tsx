"use client";

import { useLocale } from "next-intl";
import { useEffect } from "react";
import type { Locale } from "@/i18n/locales";
import { keepPages, pageCache } from "./pages";

/** Long enough for the page itself to have loaded first. */
const DELAY_MS = 1500;

async function keep(pages: string[], locale: Locale): Promise<void> {
  await navigator.serviceWorker.register("/serwist/sw.js", { scope: "/", type: "module" });
  await navigator.serviceWorker.ready;
  const home = await (await (await pageCache()).match("/", { ignoreVary: true }))?.text();
  if (!home?.includes(`<html lang="${locale}"`)) await keepPages(pages);
  await (await import("./keep-clips")).keepClipsIfMute(locale);
  document.documentElement.dataset.offlineReady = locale;
}

/** Readies the companions for use with no network. Plain HTTP has no service worker, and goes without. */
export function KeepOffline({ pages }: { pages: string[] }): null {
  const locale = useLocale();
  useEffect(() => {
    if (!("serviceWorker" in navigator) || process.env.NODE_ENV !== "production") return;
    const timer = setTimeout(() => keep(pages, locale).catch(() => {}), DELAY_MS);
    return () => clearTimeout(timer);
  }, [pages, locale]);
  return null;
}
