import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { currentPath, openOutside } from "@/lib/in-app";
import { rpc } from "@/lib/rpc";
import { pageSession } from "@/lib/session";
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
  const [failed, setFailed] = useState(false);
  const leave = (): Promise<void> =>
    leaveAsTheSamePerson().then(
      () => setFailed(false),
      () => setFailed(true),
    );
  return (
    <div className="col-span-full flex flex-col gap-2">
      <Notice tone="hint">{because}</Notice>
      <Button icon="outside" onClick={leave}>
        {t("inApp.openOutside")}
      </Button>
      <Notice>{failed && t("unreachable")}</Notice>
    </div>
  );
}
