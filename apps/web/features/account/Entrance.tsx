import { LIMITS } from "@nightkeeper/api/limits";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { rpc } from "@/lib/rpc";
import { signIn, signInElsewhere } from "@/lib/sign-in";
import { useRequest } from "@/lib/useRequest";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { RequestForm } from "@/ui/RequestForm";
import { player } from "../live/preferences";

interface Props {
  providers: ("kakao" | "google")[];
  next: string | null;
  onEntered(): Promise<void>;
  onRecoveryCode(code: string): void;
}

/** Signing up, signing in, and the way back in without a password. */
export function Entrance({ providers, next, onEntered, onRecoveryCode }: Props): ReactNode {
  const t = useTranslations("account");
  const locale = useLocale();
  const request = useRequest();
  const [mode, setMode] = useState<"signUp" | "signIn" | "recover">("signUp");
  const [name, setName] = useState(player.get().name);
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const switchTo = (other: typeof mode): void => {
    request.refuse(null);
    setMode(other);
  };

  const submit = (): Promise<void> => {
    if (mode === "signIn") return request.run(() => signIn("password", { name, password }), onEntered);
    if (mode === "signUp")
      return request.run(
        () => rpc.account.signUp.mutate({ name, password, locale }),
        ({ recoveryCode }) => onRecoveryCode(recoveryCode),
      );
    return request.run(
      () => rpc.account.recover.mutate({ name, code, password }),
      // The old code is spent, so the new one is shown even if signing in fails.
      ({ recoveryCode }) =>
        signIn("password", { name, password })
          .catch(() => {})
          .then(() => onRecoveryCode(recoveryCode)),
    );
  };
  const returnTo = `/account?entered${next ? `&next=${encodeURIComponent(next)}` : ""}`;

  return (
    <>
      <Choice<typeof mode>
        legend={t("title")}
        hideLegend
        options={(["signUp", "signIn"] as const).map((value) => ({ value, label: t(`modes.${value}`) }))}
        value={mode}
        onChange={switchTo}
      />
      <RequestForm request={request} action={t(`actions.${mode}`)} onSubmit={submit}>
        <Field
          label={t("name")}
          value={name}
          onChange={setName}
          autoComplete="username"
          autoCapitalize="none"
        />
        {mode === "recover" && (
          <Field
            label={t("recovery.code")}
            hint={t("recovery.lost")}
            value={code}
            onChange={setCode}
            autoComplete="off"
            autoCapitalize="characters"
          />
        )}
        <Field
          type="password"
          label={t(mode === "recover" ? "newPassword" : "password")}
          hint={mode === "signIn" ? "" : t("passwordHint", LIMITS.passwordLength)}
          value={password}
          onChange={setPassword}
          autoComplete={mode === "signIn" ? "current-password" : "new-password"}
        />
      </RequestForm>
      {mode === "signIn" && (
        <Button look="quiet" onClick={() => switchTo("recover")}>
          {t("modes.recover")}
        </Button>
      )}
      {providers.map((provider) => (
        <Button key={provider} onClick={() => request.run(() => signInElsewhere(provider, returnTo))}>
          {t(`providers.${provider}`)}
        </Button>
      ))}
    </>
  );
}
