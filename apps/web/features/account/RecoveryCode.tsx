import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { CopyField } from "@/ui/CopyField";
import { Page } from "@/ui/Page";

export function RecoveryCode({ code, onSaved }: { code: string; onSaved(): void }): ReactNode {
  const t = useTranslations("account.recovery");
  return (
    <Page narrow title={t("title")} lead={t("text")}>
      <p
        data-recovery
        className="parchment rounded-2xl p-4 text-center text-2xl font-bold tracking-wide select-all"
      >
        {code}
      </p>
      <CopyField buttonOnly label={t("code")} text={code} />
      <Button look="main" onClick={onSaved}>
        {t("saved")}
      </Button>
    </Page>
  );
}
