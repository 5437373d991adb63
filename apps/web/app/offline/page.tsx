import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ReturnWhenOnline } from "@/features/offline/ReturnWhenOnline";
import { DeadEnd } from "@/ui/DeadEnd";

/** What the service worker shows in place of a page that needs the server. */
export default async function Route(): Promise<ReactNode> {
  const t = await getTranslations("common");
  return (
    <DeadEnd icon="offline" title={t("offline")} text={t("offlinePage")}>
      <ReturnWhenOnline />
    </DeadEnd>
  );
}
