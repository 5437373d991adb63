"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";

export default function Failure(): ReactNode {
  const t = useTranslations("common");
  return (
    <DeadEnd icon="candle" title={t("failure.title")} text={t("failure.text")}>
      <Button look="main" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </DeadEnd>
  );
}
