import type { Account } from "@nightkeeper/api";
import { LIMITS } from "@nightkeeper/api/limits";
import { normalizeText, type Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { jsonFile } from "@/files/json-file";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { LinkButton } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { DownloadButton } from "@/ui/DownloadButton";
import { Field } from "@/ui/Field";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { RequestForm } from "@/ui/RequestForm";
import { player } from "../live/preferences";
import { Leaving } from "./Leaving";
import { enter, shareSession } from "./session";

interface Props {
  account: Account;
  /** A recovery code was shown in this browser, and left before it was saved. */
  codeUnsaved: boolean;
  onRecoveryCode(code: string): void;
}

export function AccountSettings({ account, codeUnsaved, onRecoveryCode }: Props): ReactNode {
  const t = useTranslations("account");
  return (
    <div className="flex flex-col gap-2 [&>a]:justify-start [&>button]:justify-start">
      {account.hasPassword && codeUnsaved && (
        <div className="panel mb-2 flex flex-col gap-3 p-4">
          <Notice tone="hint">{t("recovery.unsaved")}</Notice>
          <NewRecoveryCode onRecoveryCode={onRecoveryCode} />
        </div>
      )}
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
      {account.hasPassword && !codeUnsaved && (
        <Disclosure icon="redo" title={t("recovery.renew")}>
          <NewRecoveryCode onRecoveryCode={onRecoveryCode} />
        </Disclosure>
      )}
      <LanguageSwitch look="plain" />
      <DownloadButton
        fileName="nightkeeper-my-data.json"
        contents={async () => jsonFile(await rpc.account.data.query())}
      >
        {t("download")}
      </DownloadButton>
      <Leaving account={account} />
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
          () => {
            player.set({ name: normalizeText(name) });
            return shareSession();
          },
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
    enter("password", { name: account.name, password });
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

function NewRecoveryCode({ onRecoveryCode }: Pick<Props, "onRecoveryCode">): ReactNode {
  const t = useTranslations("account.recovery");
  const request = useRequest();
  const [password, setPassword] = useState("");
  return (
    <RequestForm
      request={request}
      look="plain"
      action={t("make")}
      onSubmit={() =>
        request.run(
          () => rpc.account.newRecoveryCode.mutate({ password }),
          ({ recoveryCode }) => onRecoveryCode(recoveryCode),
        )
      }
    >
      <Field
        type="password"
        label={t("confirm")}
        hint={t("replaces")}
        value={password}
        onChange={setPassword}
        autoComplete="current-password"
      />
    </RequestForm>
  );
}
