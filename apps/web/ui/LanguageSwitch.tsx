"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LANGUAGE_NAMES } from "@/i18n/locales";
import { rememberLocale } from "@/i18n/remember-locale";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

export function LanguageSwitch({ look = "quiet" }: { look?: "quiet" | "plain" }): ReactNode {
  const t = useTranslations("common");
  const router = useRouter();
  const other = useLocale() === "ko" ? "en" : "ko";
  const request = useRequest();

  // The server is asked first: a refresh that fails becomes a reload, which would close a running match.
  const change = (): Promise<void> =>
    request.run(
      () => rpc.account.setLocale.mutate({ locale: other }),
      () => {
        rememberLocale(other);
        router.refresh();
      },
    );
  return (
    <>
      <Button look={look} icon="language" lang={other} onClick={change} className="whitespace-nowrap">
        {LANGUAGE_NAMES[other]}
      </Button>
      {request.refusal && (
        <Sheet title={LANGUAGE_NAMES[other]} onClose={() => request.refuse(null)}>
          {t("unreachable")}
        </Sheet>
      )}
    </>
  );
}
