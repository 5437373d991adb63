import type { Account } from "@nightkeeper/api";
import { LIMITS } from "@nightkeeper/api/limits";
import { normalizeText, type Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { jsonFile } from "@/lib/json-file";
import { rpc } from "@/lib/rpc";
import { signIn, signOut } from "@/lib/sign-in";
import { useRequest } from "@/lib/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { DownloadButton } from "@/ui/DownloadButton";
import { Field } from "@/ui/Field";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { RequestForm } from "@/ui/RequestForm";
import { changeRecord, readRecords } from "../companion/record";
import { player } from "../live/preferences";

const goHome = (): void => location.assign("/");

export function AccountSettings({ account }: { account: Account }): ReactNode {
  const t = useTranslations("account");
  const refusalText = useRefusalText();
  const leaving = useRequest();
  return (
    <div className="flex flex-col gap-2 [&>a]:justify-start [&>button]:justify-start">
      <LinkButton href="/history" icon="history">
        {t("history")}
      </LinkButton>
      <Disclosure icon="edit" title={t("rename")}>
        <Rename account={account} />
      </Disclosure>
      {account.hasPassword && (
        <Disclosure icon="keys" title={t("changePassword")}>
          <ChangePassword account={account} />
        </Disclosure>
      )}
      <LanguageSwitch look="plain" />
      <DownloadButton
        fileName="nightkeeper-my-data.json"
        contents={async () => jsonFile(await rpc.account.data.query())}
      >
        {t("download")}
      </DownloadButton>
      <Button icon="leave" onClick={() => leaving.run(signOut, goHome)}>
        {t("signOut")}
      </Button>
      <Button icon="leave" onClick={() => leaving.run(() => rpc.account.signOutEverywhere.mutate(), goHome)}>
        {t("signOutEverywhere")}
      </Button>
      <Notice>{refusalText(leaving.refusal)}</Notice>
      <Disclosure icon="remove" title={t("delete.title")}>
        <Delete account={account} />
      </Disclosure>
    </div>
  );
}

function Rename({ account }: { account: Account }): ReactNode {
  const t = useTranslations("account");
  const request = useRequest();
  const [name, setName] = useState(account.name);
  return (
    <RequestForm
      request={request}
      look="plain"
      action={t("save")}
      onSubmit={() =>
        request.run(
          () => rpc.account.rename.mutate({ name }),
          () => player.set({ name: normalizeText(name) }),
        )
      }
    >
      <Field
        label={t("name")}
        hint={account.hasPassword ? t("renameHint") : ""}
        value={name}
        onChange={setName}
        autoComplete="username"
      />
    </RequestForm>
  );
}

function ChangePassword({ account }: { account: Account }): ReactNode {
  const t = useTranslations("account");
  const request = useRequest();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const [changed, setChanged] = useState(false);
  // A change ends every session, this one too.
  const change = async (): Promise<Refusal | null> =>
    (await rpc.account.changePassword.mutate({ current, password })) ??
    signIn("password", { name: account.name, password });
  if (changed) return <p role="status">{t("passwordChanged")}</p>;
  return (
    <RequestForm
      request={request}
      look="plain"
      action={t("save")}
      onSubmit={() => request.run(change, () => setChanged(true))}
    >
      <Field
        type="password"
        label={t("currentPassword")}
        value={current}
        onChange={setCurrent}
        autoComplete="current-password"
      />
      <Field
        type="password"
        label={t("newPassword")}
        hint={t("passwordHint", LIMITS.passwordLength)}
        value={password}
        onChange={setPassword}
        autoComplete="new-password"
      />
    </RequestForm>
  );
}

function Delete({ account }: { account: Account }): ReactNode {
  const t = useTranslations("account.delete");
  const request = useRequest();
  const [password, setPassword] = useState("");
  const forget = async (): Promise<void> => {
    player.set({ name: "" });
    for (const { table } of await readRecords().catch(() => []))
      await changeRecord(table.id, () => undefined);
    goHome();
  };
  return (
    <RequestForm
      request={request}
      action={t("action")}
      onSubmit={() => request.run(() => rpc.account.delete.mutate({ password }), forget)}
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
