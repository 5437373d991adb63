import type { Invitation } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import type { Live } from "./useLiveTable";
import { useTableUrl } from "./useTableUrl";

/** Leads everyone to the same next lobby. A shared screen follows by itself. */
export function Rematch({
  live: { room, access, local },
  children,
}: {
  live: Live;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const { run, refusal } = useRequest();
  const tableUrl = useTableUrl();
  const { you, rematch } = room;
  const go = (next: Invitation): void =>
    history.pushState(null, "", tableUrl(next, you.screen ? "&as=screen" : ""));
  // Also when one is known, since its lobby may have been cleared away.
  const ask = (): Promise<void> => run(() => rpc.live.rematch.mutate(access), go);
  const follow = useEffectEvent(ask);
  const follows = you.screen && rematch !== null;
  useEffect(() => {
    if (follows) void follow();
  }, [follows]);
  if (local) return null;
  return (
    <>
      <Notice>{refusalText(refusal)}</Notice>
      {(rematch || you.host || you.seats.length > 0) && (
        <Button look="main" onClick={ask}>
          {t(rematch ? "live.joinRematch" : "common.rematch")}
        </Button>
      )}
      {you.ranked && children}
      {you.ranked && (
        <LinkButton icon="history" href={`/history/${room.id}`}>
          {t("live.seeMatch")}
        </LinkButton>
      )}
    </>
  );
}
