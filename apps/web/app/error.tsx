"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { suspectNewBuild } from "@/network/build";
import { Button } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";

export default function Failure(): ReactNode {
  const t = useTranslations("common");
  // The cause may be a script that went with an upgrade.
  useSafeToReload(true);
  useEffect(suspectNewBuild, []);
  return (
    <DeadEnd icon="candle" title={t("failure.title")} text={t("failure.text")}>
      <Button look="main" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </DeadEnd>
  );
}
