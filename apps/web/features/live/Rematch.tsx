import type { Invitation } from "@nightkeeper/api";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/lib/rpc";
import { Button, LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { tableUrl } from "./game";
import type { Live } from "./useLiveTable";
/** Leads everyone to the same next lobby. A shared screen follows by itself. */
export function Rematch({ live: { room, access } }: { live: Live }): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { you, rematch } = room;
  const go = (next: Invitation): void =>
    history.pushState(null, "", tableUrl(next, you.screen ? "&as=screen" : ""));
  const ask = async (): Promise<void> => {
    // Also when one is known, since its lobby may have been cleared away.
    const next = await rpc.live.rematch.mutate(access).catch(() => refuse("unreachable"));
    if (isRefusal(next)) setRefusal(next);
    else go(next);
  };
  const follow = useEffectEvent(ask);
  const follows = you.screen && rematch !== null;
  useEffect(() => {
    if (follows) void follow();
  }, [follows]);
  return (
    <>
      <Notice>{refusalText(refusal)}</Notice>
      {(rematch || you.host || you.seats.length > 0) && (
        <Button look="main" onClick={ask}>
          {t(rematch ? "live.joinRematch" : "common.rematch")}
        </Button>
      )}
      {you.ranked && (
        <LinkButton icon="history" href={`/history/${room.id}`}>
          {t("live.seeMatch")}
        </LinkButton>
      )}
    </>
  );
}
