"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { queries } from "@/network/rpc";
import { pageSession } from "@/network/session";
import { useDraft } from "@/storage/useDraft";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Waiting } from "@/ui/Waiting";
import { NoticeSwitch } from "../notices/NoticeSwitch";
import { AccountSettings } from "./AccountSettings";
import { Entrance } from "./Entrance";
import { RecoveryCode } from "./RecoveryCode";
import { carryOnTo, signInPage } from "./return-to";
import { shareSession } from "./session";

export function AccountPage({ providers }: { providers: ("kakao" | "google")[] }): ReactNode {
  const t = useTranslations("account");
  const query = useSearchParams();
  const me = useQuery(queries.account.me.queryOptions());
  const [shown, setShown] = useState<{ code: string; onSaved(): void }>();
  // Only the fact is kept across a reload, and never the code.
  const [codeUnsaved, setCodeUnsaved, noteCodeSaved] = useDraft("account.codeUnsaved", false);
  const next = query.get("next");

  const entered = query.has("entered");
  useEffect(() => {
    if (entered) void shareSession().then(() => carryOnTo(next));
  }, [entered, next]);

  const showCode = (code: string, then: () => unknown): void => {
    setCodeUnsaved(true);
    setShown({
      code,
      onSaved() {
        noteCodeSaved();
        then();
      },
    });
  };

  // The code is shown even when signing in after it failed.
  const carryOnIfSignedIn = (): unknown => {
    const { account, signedOut } = pageSession();
    return account && !signedOut ? carryOnTo(next) : location.replace(signInPage(next));
  };

  if (entered) return <Loading />;
  if (shown) return <RecoveryCode {...shown} />;
  return (
    <Page narrow title={me.data?.name ?? t("title")} lead={me.data === null ? t("lead") : ""}>
      <Notice>{query.has("error") && t("providerFailed")}</Notice>
      {me.data === undefined ? (
        <Waiting query={me} />
      ) : me.data ? (
        <AccountSettings
          account={me.data}
          codeUnsaved={codeUnsaved}
          onRecoveryCode={(code) => showCode(code, () => (next ? carryOnTo(next) : setShown(undefined)))}
        />
      ) : (
        <Entrance
          providers={providers}
          next={next}
          returning={query.has("signIn")}
          onRecoveryCode={(code) => showCode(code, carryOnIfSignedIn)}
        />
      )}
      {me.data && (
        <div className="panel px-4 py-2">
          <NoticeSwitch />
        </div>
      )}
    </Page>
  );
}
