"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isInKakaoTalk } from "@/lib/in-app";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { OpenOutside } from "./OpenOutside";

interface Props {
  fileName: string;
  contents(): Promise<Blob>;
  children: ReactNode;
}

/** KakaoTalk's own browser cannot save files, so there the button offers the phone's usual one. */
export function DownloadButton({ fileName, contents, children }: Props): ReactNode {
  const t = useTranslations("common");
  const [problem, setProblem] = useState<"inApp" | "failed">();

  const save = async (): Promise<void> => {
    if (isInKakaoTalk()) return setProblem("inApp");
    const href = URL.createObjectURL(await contents());
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    setProblem(undefined);
  };

  return (
    <>
      <Button icon="download" onClick={() => save().catch(() => setProblem("failed"))}>
        {children}
      </Button>
      <Notice>{problem === "failed" && t("unreachable")}</Notice>
      {problem === "inApp" && <OpenOutside because={t("inApp.noDownloads")} />}
    </>
  );
}
