"use client";

import { usePathname } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import {
  browserAccount,
  pageSession,
  provideSessionCheck,
  setPageSession,
  usePageSession,
} from "@/network/session";
import { Button } from "@/ui/Button";
import { noticeSettings } from "../notices/preferences";
import { SignedOutSheet } from "./SignedOutSheet";
import { checkSession, otherTabs } from "./session";

/** With no connection there is nothing to learn, and the next request that fails asks again. */
const check = (): void => void checkSession().catch(() => {});

function watch(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const openedFor = pageSession().account?.id;
  provideSessionCheck(checkSession);
  check();
  otherTabs().addEventListener("message", check, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
  // The Back button can bring a page back from memory, with all that it showed to its account.
  const dropIfAnothers = ({ persisted }: PageTransitionEvent): void => {
    const shownTo = pageSession().account?.id ?? openedFor;
    if (persisted && shownTo && shownTo !== browserAccount()?.id) location.reload();
  };
  addEventListener("pageshow", dropIfAnothers, { signal });
  return () => stop.abort();
}

/** Tells someone that they were signed out, on whichever page they are, and leaves that page as it is. */
export function SessionWatch(): ReactNode {
  const t = useTranslations("common.signedOut");
  const { account, signedOut, asking } = usePageSession();
  const path = usePathname();
  const locale = useLocale();
  useEffect(watch, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: notices follow whoever is signed in
  useEffect(() => {
    if (noticeSettings.get().on && !signedOut)
      import("../notices/push").then(({ renewNotices }) => renewNotices(locale)).catch(() => {});
  }, [locale, account?.id, signedOut]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a table that leaves the screen can be put away
  useEffect(() => {
    if (pageSession().signedOut) check();
  }, [path]);

  if (!account || !signedOut) return null;
  return (
    <>
      <aside
        aria-label={t("title")}
        className="flex items-center justify-center gap-3 border-b border-candle/40 bg-[#33260f] px-4 py-1 text-candle print:hidden"
      >
        <p className="max-sm:grow">{t("title")}</p>
        <Button className="shrink-0 text-parchment" onClick={() => setPageSession({ asking: true })}>
          {t("again")}
        </Button>
      </aside>
      {asking && <SignedOutSheet account={account} cleared={signedOut === "left"} />}
    </>
  );
}
