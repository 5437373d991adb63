import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { currentPath, openOutside } from "@/device/in-app";
import { rpc } from "@/network/rpc";
import { pageSession } from "@/network/session";
import { useRequest } from "@/network/useRequest";
import { Button } from "./Button";
import { Notice } from "./Notice";

async function leaveAsTheSamePerson(): Promise<void> {
  if (pageSession().signedOut) return openOutside(currentPath());
  const ticket = await rpc.account.newTicket.mutate();
  // Both go in the fragment, which browsers send to no server and no log.
  openOutside(`/account/arrive#${new URLSearchParams({ ticket, next: currentPath() })}`);
}

/** Says what KakaoTalk's browser cannot do, and offers this page in the phone's usual one. */
export function OpenOutside({ because }: { because: string }): ReactNode {
  const t = useTranslations("common");
  const request = useRequest();
  return (
    <div className="col-span-full flex flex-col gap-2">
      <Notice tone="hint">{because}</Notice>
      <Button icon="outside" onClick={() => request.run(leaveAsTheSamePerson)}>
        {t("inApp.openOutside")}
      </Button>
      <Notice>{request.refusal && t("unreachable")}</Notice>
    </div>
  );
}
