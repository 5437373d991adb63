import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { setPageSession, usePageSession } from "@/network/session";
import { Button } from "@/ui/Button";
import { PhoneLink } from "@/ui/PhoneLink";
import { Sheet } from "@/ui/Sheet";
import { countUnsent, isUnsent } from "./record";
import { lacksRoom } from "./sync";
import type { Companion } from "./useCompanion";

type Props = { companion: Pick<Companion, "record" | "serverReachable"> };

function stateOf({ record, serverReachable }: Props["companion"]): {
  state: "synced" | "syncing" | "offline" | "full";
  count: number;
} {
  const count = countUnsent(record);
  if (!serverReachable) return { state: lacksRoom(record.table.id) ? "full" : "offline", count };
  return { state: isUnsent(record) ? "syncing" : "synced", count };
}

export function SyncState({ companion }: Props): ReactNode {
  const t = useTranslations("companion.sync");
  const [open, setOpen] = useState(false);
  const { state, count } = stateOf(companion);
  return (
    <>
      <Button
        look="quiet"
        icon={state === "full" ? "offline" : state}
        aria-label={t(state, { count })}
        title={t(state, { count })}
        onClick={() => setOpen(true)}
        className="gap-1! text-lg"
      >
        {state === "full" && <span className="text-sm font-bold text-candle">{t("fullShort")}</span>}
        {state === "offline" && (
          <span className="text-sm font-bold text-candle">{count > 0 ? count : t("offlineShort")}</span>
        )}
      </Button>
      {open && <HandOver companion={companion} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The link shows only once everything is on the server, so that the next device starts with all of it. */
export function HandOver({ companion, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useTranslations("companion");
  const { state, count } = stateOf(companion);
  const { table, keys } = companion.record;
  const { signedOut } = usePageSession();
  const signIn = (): void => {
    onClose();
    setPageSession({ asking: true });
  };
  if (signedOut && state === "offline") {
    return (
      <Sheet title={t("handOver.title")} onClose={onClose}>
        <p>{t("handOver.signedOut")}</p>
        <Button look="main" onClick={signIn}>
          {t("handOver.signIn")}
        </Button>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("handOver.title")} onClose={onClose}>
      <p className="font-semibold">{t(`sync.${state}`, { count })}</p>
      <p className="text-muted">
        {t(state === "synced" ? "handOver.text" : state === "full" ? "handOver.makeRoom" : "handOver.wait")}
      </p>
      {state === "synced" && keys?.handover && (
        <PhoneLink path={`${location.pathname}?table=${table.id}#${keys.handover}`} />
      )}
    </Sheet>
  );
}
