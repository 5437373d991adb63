import { LIMITS } from "@nightkeeper/api/limits";
import type { Refusal } from "@nightkeeper/engine/core";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isInKakaoTalk } from "@/device/in-app";
import { rpc } from "@/network/rpc";
import { pageSession, usePageSession } from "@/network/session";
import { signInElsewhere } from "@/network/sign-in";
import { refusalFor, useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { OpenOutside } from "@/ui/OpenOutside";
import { RequestForm } from "@/ui/RequestForm";
import { player } from "../live/preferences";
import { carryOnTo } from "./return-to";
import { enter, leave, shareSession } from "./session";

type Mode = "signUp" | "signIn" | "recover";

interface Props {
  providers: ("kakao" | "google")[];
  next: string | null;
  /** Whether the visitor is known to have an account. */
  returning: boolean;
  onRecoveryCode(code: string): void;
}

/** Signing up, signing in, and the way back in without a password. */
export function Entrance({ providers, next, returning, onRecoveryCode }: Props): ReactNode {
  const t = useTranslations("account");
  const locale = useLocale();
  const request = useRequest();
  const { account } = usePageSession();
  const [mode, setMode] = useState<Mode>(returning || account ? "signIn" : "signUp");
  const [name, setName] = useState(account?.name || player.get().name);
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const switchTo = (other: Mode): void => {
    request.refuse(null);
    setMode(other);
  };

  const signUp = async (): Promise<{ recoveryCode: string } | Refusal> => {
    // A new account starts as a guest, which someone who was signed out becomes only by choice.
    if (pageSession().signedOut) await leave();
    return rpc.account.signUp.mutate({ name, password, locale });
  };
  // Either may have ended this session. The code cannot be had again, so it is shown even if signing in fails.
  const showCode = async ({ recoveryCode }: { recoveryCode: string }): Promise<void> => {
    const refusal = await enter("password", { name, password }).catch(refusalFor);
    if (refusal) await shareSession();
    onRecoveryCode(recoveryCode);
  };
  const submit = (): Promise<void> => {
    if (mode === "signIn")
      return request.run(
        () => enter("password", { name, password }),
        () => carryOnTo(next),
      );
    if (mode === "signUp") return request.run(signUp, showCode);
    return request.run(() => rpc.account.recover.mutate({ name, code, password }), showCode);
  };
  const returnTo = `/account?entered${next ? `&next=${encodeURIComponent(next)}` : ""}`;

  return (
    <>
      <Choice<Mode>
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
      {providers.map((provider) =>
        // Google turns away every browser that is built into another app.
        provider === "google" && isInKakaoTalk() ? (
          <OpenOutside key={provider} because={t("noGoogleInApp")} />
        ) : (
          <Button key={provider} onClick={() => request.run(() => signInElsewhere(provider, returnTo))}>
            {t(`providers.${provider}`)}
          </Button>
        ),
      )}
    </>
  );
}
