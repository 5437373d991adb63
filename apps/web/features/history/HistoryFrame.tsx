import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { queries } from "@/network/rpc";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";

const TABS = {
  history: "/history",
  statistics: "/history/statistics",
  names: "/history/names",
  games: "/history/games",
} as const;

/** The frame of the pages about one's own past. */
export function HistoryFrame({ tab, children }: { tab: keyof typeof TABS; children: ReactNode }): ReactNode {
  const t = useTranslations();
  const me = useQuery(queries.account.me.queryOptions());
  return (
    <Page
      title={t(`common.titles.${tab}`)}
      actions={
        <LinkButton
          href="/account"
          look="quiet"
          icon="account"
          aria-label={t("common.titles.account")}
          className="text-lg"
        />
      }
    >
      <nav className="-mt-2 grid grid-cols-4 border-b border-line sm:flex">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
          <Link
            key={name}
            href={TABS[name]}
            prefetch={false}
            aria-current={name === tab && "page"}
            className="-mb-px border-b-2 border-transparent py-2.5 text-center font-semibold text-muted aria-[current=page]:border-candle aria-[current=page]:text-parchment sm:px-6"
          >
            {t(`history.tabs.${name}`)}
          </Link>
        ))}
      </nav>
      {children}
      {me.data === null && (
        <p className="mt-auto text-center text-sm text-muted">
          {t("history.guest")}{" "}
          <Link href="/account" prefetch={false} className="link">
            {t("history.signUp")}
          </Link>
        </p>
      )}
    </Page>
  );
}
