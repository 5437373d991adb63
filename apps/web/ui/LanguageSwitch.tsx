"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { LANGUAGE_NAMES } from "@/i18n/locales";
import { rememberLocale } from "@/i18n/remember-locale";
import { rpc } from "@/lib/rpc";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

export function LanguageSwitch({ look = "quiet" }: { look?: "quiet" | "plain" }): ReactNode {
  const t = useTranslations("common");
  const router = useRouter();
  const other = useLocale() === "ko" ? "en" : "ko";
  const [failed, setFailed] = useState(false);

  const change = async (): Promise<void> => {
    // A refresh that fails becomes a reload, and with no server that would close a running match.
    const reachable = await rpc.account.setLocale.mutate({ locale: other }).then(
      () => true,
      () => false,
    );
    if (!reachable) return setFailed(true);
    rememberLocale(other);
    router.refresh();
  };
  return (
    <>
      <Button look={look} icon="language" lang={other} onClick={change} className="whitespace-nowrap">
        {LANGUAGE_NAMES[other]}
      </Button>
      {failed && (
        <Sheet title={LANGUAGE_NAMES[other]} onClose={() => setFailed(false)}>
          {t("unreachable")}
        </Sheet>
      )}
    </>
  );
}
