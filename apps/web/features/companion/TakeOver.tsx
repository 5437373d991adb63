import type { TableHeader } from "@nightkeeper/api";
import { isRefusal, type Rules } from "@nightkeeper/engine/core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useSyncExternalStore } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { isMissing, queries } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { useSoundUnlocked } from "../narrator/useVoice";
import { type CompanionRecord, countUnsent } from "./record";
import { takeOver } from "./take-over";

interface Props {
  id: string;
  module: TableHeader["module"];
  rules: Rules;
  record: CompanionRecord | null;
}

/** A new code for the same table differs only in its hash, and so loads no page. */
function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** A table that this device is not running, with the one step that changes that. */
export function TakeOver({ id, module, rules, record }: Props): ReactNode {
  const t = useTranslations("companion.takeOver");
  const common = useTranslations("common");
  const refusalText = useRefusalText();
  const key =
    useSyncExternalStore(onHashChange, () => location.hash).slice(1) || record?.keys?.handover || undefined;
  const look = useQuery(queries.companion.look.queryOptions({ id, key }));
  const taking = useRequest();
  // The tap that takes over also allows sound, so the narrator goes on without another.
  useSoundUnlocked();

  const unsent = record ? countUnsent(record) : 0;

  if (look.isPending) return <Loading />;
  if (isMissing(look.error) && record?.borrowed) {
    return (
      <DeadEnd icon="phone" title={t("takenBackTitle")} text={t("takenBack")}>
        <Notice tone="hint">{unsent > 0 && t("unsent", { count: unsent })}</Notice>
      </DeadEnd>
    );
  }
  if (isMissing(look.error) || (look.data && look.data.module !== module)) {
    return <DeadEnd icon="door" title={t("missingTitle")} text={t("missing")} />;
  }
  if (!look.data) {
    return (
      <DeadEnd icon="offline" title={common("offline")} text={common("unreachable")}>
        <Button look="main" onClick={() => look.refetch()}>
          {common("retry")}
        </Button>
      </DeadEnd>
    );
  }
  const refusal = isRefusal(record?.blocked) ? record.blocked : null;
  return (
    <DeadEnd
      icon="phone"
      title={t(refusal ? "refusedTitle" : "title")}
      text={refusalText(refusal) ?? t("text")}
    >
      <p className="font-semibold">{look.data.names.join(" · ")}</p>
      <Notice tone="hint">{unsent > 0 && t("unsent", { count: unsent })}</Notice>
      <Notice>{taking.refusal && common("unreachable")}</Notice>
      <Button
        look="main"
        disabled={taking.pending}
        onClick={() => taking.run(() => takeOver(id, rules, key))}
      >
        {t("action")}
      </Button>
    </DeadEnd>
  );
}
