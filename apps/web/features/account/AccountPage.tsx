"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { rememberLocale } from "@/i18n/remember-locale";
import { queries, rpc } from "@/lib/rpc";
import { Button } from "@/ui/Button";
import { CopyField } from "@/ui/CopyField";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Waiting } from "@/ui/Waiting";
import { player } from "../live/preferences";
import { AccountSettings } from "./AccountSettings";
import { Entrance } from "./Entrance";

/** Only a page of this site, so that a link cannot send someone elsewhere after they sign in. */
function pageToReturnTo(next: string | null): string {
  return next?.startsWith("/") && new URL(next, location.origin).origin === location.origin
    ? next
    : "/history";
}

export function AccountPage({ providers }: { providers: ("kakao" | "google")[] }): ReactNode {
  const t = useTranslations("account");
  const query = useSearchParams();
  const me = useQuery(queries.account.me.queryOptions());
  const [recoveryCode, showRecoveryCode] = useState<string>();
  const next = query.get("next");

  const carryOn = async (): Promise<void> => {
    const account = await rpc.account.me.query().catch(() => null);
    if (account?.locale) rememberLocale(account.locale);
    if (account && !player.get().name) player.set({ name: account.name });
    location.assign(pageToReturnTo(next));
  };
  const entered = query.has("entered");
  const arrive = useEffectEvent(carryOn);
  useEffect(() => {
    if (entered) void arrive();
  }, [entered]);

  if (entered) return <Loading />;
  if (recoveryCode) {
    return (
      <Page narrow title={t("recovery.title")} lead={t("recovery.text")}>
        <p
          data-recovery
          className="parchment rounded-2xl p-4 text-center text-2xl font-bold tracking-wide select-all"
        >
          {recoveryCode}
        </p>
        <CopyField buttonOnly label={t("recovery.code")} text={recoveryCode} />
        <Button look="main" onClick={carryOn}>
          {t("recovery.saved")}
        </Button>
      </Page>
    );
  }
  return (
    <Page narrow title={me.data?.name ?? t("title")} lead={me.data === null ? t("lead") : ""}>
      <Notice>{query.has("error") && t("providerFailed")}</Notice>
      {me.data === undefined ? (
        <Waiting query={me} />
      ) : me.data ? (
        <AccountSettings account={me.data} />
      ) : (
        <Entrance providers={providers} next={next} onEntered={carryOn} onRecoveryCode={showRecoveryCode} />
      )}
    </Page>
  );
}
