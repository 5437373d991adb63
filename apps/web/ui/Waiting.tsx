import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "./Button";
import { Icon } from "./Icon";
import type { IconName } from "./icon-set";
import { Notice } from "./Notice";

const RETRY_MS = 4000;

/** What stands in for a query's data: a placeholder, or the reason while it keeps trying. */
export function Waiting({ query }: { query: { isError: boolean; refetch(): unknown } }): ReactNode {
  const t = useTranslations("common");
  // A query that is tried again counts as loading, and the notice would blink.
  const [retrying, setRetrying] = useState(false);
  const retry = useEffectEvent(async () => {
    setRetrying(true);
    await query.refetch();
    setRetrying(false);
  });
  useEffect(() => {
    if (!query.isError || retrying) return;
    const timer = setTimeout(() => retry(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [query.isError, retrying]);
  return query.isError || retrying ? (
    <>
      <Notice>{t("unreachable")}</Notice>
      <Button onClick={() => query.refetch()}>{t("retry")}</Button>
    </>
  ) : (
    <p role="status" data-loading className="panel grid h-40 animate-flicker place-items-center text-muted">
      {t("loading")}
    </p>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-2xl border border-dashed border-line px-4 py-8 text-center text-muted">
      <Icon name={icon} className="text-5xl text-candle/80" />
      <p className="max-w-md">{children}</p>
    </div>
  );
}
