import type { Account } from "@nightkeeper/api";
import type { Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { pageSession } from "@/network/session";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Field } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { RequestForm } from "@/ui/RequestForm";
import { readRecords, subscribeToRecords } from "../companion/record";
import { syncUnsent } from "../companion/sync";
import { sendUnsentPlays } from "../plays/unsent";
import { discardSetAside, isOnlyHere } from "./forget-device";
import { leave } from "./session";

const goHome = (): void => location.replace("/");

async function signOut(everywhere: boolean): Promise<void> {
  await syncUnsent();
  if (everywhere) await rpc.account.signOutEverywhere.mutate();
  await leave();
}

async function deleteAccount(password: string): Promise<Refusal | null> {
  // Other people's histories may be waiting for these entries.
  await Promise.all([syncUnsent(), sendUnsentPlays()]);
  const refusal = await rpc.account.delete.mutate({ password });
  if (refusal) return refusal;
  const { account } = pageSession();
  await leave();
  if (account) await discardSetAside(account.id);
  return null;
}

/** How many tables have entries that only this browser knows of. */
function useUnsentTables(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const read = (): void =>
      void readRecords().then(
        (records) => setCount(records.filter(isOnlyHere).length),
        () => {},
      );
    read();
    return subscribeToRecords(read);
  }, []);
  return count;
}

/** Signing out, and deleting the account. */
export function Leaving({ account }: { account: Account }): ReactNode {
  const t = useTranslations("account");
  const refusalText = useRefusalText();
  const request = useRequest();
  const count = useUnsentTables();
  return (
    <>
      <Button icon="leave" onClick={() => request.run(() => signOut(false), goHome)}>
        {t("signOut")}
      </Button>
      <Button icon="leave" onClick={() => request.run(() => signOut(true), goHome)}>
        {t("signOutEverywhere")}
      </Button>
      <Notice>{refusalText(request.refusal)}</Notice>
      <Disclosure icon="remove" title={t("delete.title")}>
        <Delete account={account} />
      </Disclosure>
      <p className="mt-1 text-sm text-muted">{t("signOutHint")}</p>
      <Notice tone="hint">{count > 0 && t("unsent", { count })}</Notice>
    </>
  );
}

function Delete({ account }: { account: Account }): ReactNode {
  const t = useTranslations("account.delete");
  const request = useRequest();
  const [password, setPassword] = useState("");
  return (
    <RequestForm
      request={request}
      action={t("action")}
      onSubmit={() => request.run(() => deleteAccount(password), goHome)}
    >
      <p>{t("text")}</p>
      {account.hasPassword && (
        <Field
          type="password"
          label={t("confirm")}
          value={password}
          onChange={setPassword}
          autoComplete="off"
        />
      )}
    </RequestForm>
  );
}
