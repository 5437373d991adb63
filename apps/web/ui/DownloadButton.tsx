"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { isInKakaoTalk } from "@/device/in-app";
import { useRequest } from "@/network/useRequest";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { OpenOutside } from "./OpenOutside";
import { TaskProgress } from "./TaskProgress";

interface Props {
  fileName: string;
  contents(): Promise<Blob>;
  children: ReactNode;
}

/** KakaoTalk's own browser cannot save files, so there the button offers the phone's usual one. */
export function DownloadButton({ fileName, contents, children }: Props): ReactNode {
  const t = useTranslations("common");
  const request = useRequest();
  const [inApp, setInApp] = useState(false);

  const save = async (): Promise<void> => {
    if (isInKakaoTalk()) return setInApp(true);
    const href = URL.createObjectURL(await contents());
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  return (
    <>
      <Button icon="download" onClick={() => request.run(save)}>
        {children}
      </Button>
      {request.pending && <TaskProgress />}
      <Notice>{request.refusal && t("unreachable")}</Notice>
      {inApp && <OpenOutside because={t("inApp.noDownloads")} />}
    </>
  );
}
