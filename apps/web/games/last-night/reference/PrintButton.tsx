import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isInKakaoTalk } from "@/device/in-app";
import { Button } from "@/ui/Button";
import { OpenOutside } from "@/ui/OpenOutside";

export function PrintButton({ label }: { label: string }): ReactNode {
  const t = useTranslations("common.inApp");
  const [inApp, setInApp] = useState(false);
  return (
    <>
      <Button look="main" icon="print" onClick={() => (isInKakaoTalk() ? setInApp(true) : print())}>
        {label}
      </Button>
      {inApp && <OpenOutside because={t("noPrinting")} />}
    </>
  );
}
