import type { Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type FormEvent, type ReactNode, useState } from "react";
import { currentPath } from "@/device/in-app";
import { type KnownAccount, pageSession, setPageSession } from "@/network/session";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Field } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { signInPage } from "./return-to";
import { enter, leave } from "./session";

interface Props {
  account: KnownAccount;
  /** Another tab has signed out, so the browser may be someone else's by now. */
  cleared: boolean;
}

const goHome = (): void => location.replace("/");

/** It opens over any page, so all its texts are among the common ones. */
export function SignedOutSheet({ account, cleared }: Props): ReactNode {
  const t = useTranslations("common.signedOut");
  const common = useTranslations("common");
  const request = useRequest();
  const [name, setName] = useState(account.name);
  const [password, setPassword] = useState("");

  const textOf = ({ refused, figures }: Refusal): string => {
    if (refused === "tooManyTries") return t("wait", { minutes: figures?.minutes ?? 1 });
    return refused === "wrongPassword" ? t("wrong") : common("unreachable");
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void request.run(
      () => enter("password", { name, password }),
      // What this page holds is not for another account.
      () => pageSession().account?.id === account.id || location.reload(),
    );
  };
  const otherWays = (): void => location.assign(signInPage(currentPath()));

  return (
    <Sheet title={t("title")} onClose={cleared ? goHome : () => setPageSession({ asking: false })}>
      <p>{t(cleared ? "inAnotherTab" : account.wasGuest ? "moved" : "text")}</p>
      {account.hasPassword && (
        <form method="post" onSubmit={submit} className="flex flex-col gap-3">
          <Field
            label={t("name")}
            value={name}
            onChange={setName}
            autoComplete="username"
            autoCapitalize="none"
          />
          <Field
            type="password"
            label={t("password")}
            value={password}
            onChange={setPassword}
            autoComplete="current-password"
          />
          <Button type="submit" look="main" aria-disabled={request.pending}>
            {t("action")}
          </Button>
        </form>
      )}
      <Notice>{request.refusal && textOf(request.refusal)}</Notice>
      <div className="flex flex-col gap-2">
        <Button look={account.hasPassword ? "plain" : "main"} onClick={otherWays}>
          {t(account.hasPassword ? "otherWays" : "action")}
        </Button>
        <Button onClick={cleared ? goHome : () => request.run(leave, () => location.reload())}>
          {cleared ? common("home") : t("asGuest")}
        </Button>
        {!cleared && !account.wasGuest && <p className="text-sm text-muted">{t("asGuestHint")}</p>}
      </div>
    </Sheet>
  );
}
