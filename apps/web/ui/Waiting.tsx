import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { Icon } from "./Icon";
import type { IconName } from "./icon-set";
import { Notice } from "./Notice";
/** What stands in for a query's data: a placeholder, or the reason and a way to try again. */
export function Waiting({ query }: { query: { isError: boolean; refetch(): unknown } }): ReactNode {
  const t = useTranslations("common");
  return query.isError ? (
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
