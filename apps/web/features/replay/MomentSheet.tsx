import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { isLoopback } from "@/network/loopback";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { CopyField } from "@/ui/CopyField";
import { Notice } from "@/ui/Notice";
import { PhoneLink } from "@/ui/PhoneLink";
import { Sheet } from "@/ui/Sheet";
import type { PastTable } from "./usePastTable";

interface Props {
  table: Pick<PastTable, "match" | "access">;
  /** The part of the query that names it. */
  moment: string;
  onClose(): void;
}

/** The link to one moment of a replay. It opens for whoever may see the match. */
export function MomentSheet({ table: { match, access }, moment, onClose }: Props): ReactNode {
  const t = useTranslations("replay.link");
  const refusalText = useRefusalText();
  const { run, refusal } = useRequest();
  const { id, shareKey, member } = match;
  const isPrivate = member && !shareKey;
  const path = `${location.pathname}?${shareKey ? `match=${id}&share=${shareKey}` : access}${moment}`;
  return (
    <Sheet title={t("title")} onClose={onClose}>
      <p className="text-muted">{t(isPrivate ? "private" : "shared")}</p>
      <PhoneLink path={path} />
      {isLoopback(location.origin) && <CopyField label={t("here")} text={location.origin + path} />}
      <Notice>{refusalText(refusal)}</Notice>
      {isPrivate && (
        <Button icon="share" onClick={() => run(() => rpc.history.share.mutate({ id, on: true }))}>
          {t("open")}
        </Button>
      )}
    </Sheet>
  );
}
