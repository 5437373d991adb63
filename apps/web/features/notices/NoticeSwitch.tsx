"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "@/device/useHydrated";
import { useRefusalText } from "@/i18n/useRefusalText";
import { useRequest } from "@/network/useRequest";
import { usePreference } from "@/storage/preference";
import { Button, IconButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Toggle } from "@/ui/Toggle";
import { noticeSettings } from "./preferences";
import { obstacleToPush, startNotices, stopNotices } from "./push";

interface Notices {
  on: boolean;
  pending: boolean;
  /** Why it cannot be switched on here, and what to do. */
  obstacle: string | null;
  failure: ReactNode;
  set(on: boolean): void;
}

function useNotices(): Notices {
  const t = useTranslations("notices.obstacles");
  const locale = useLocale();
  const refusalText = useRefusalText();
  const { on } = usePreference(noticeSettings);
  const { run, pending, refusal } = useRequest();
  const obstacle = useHydrated() ? obstacleToPush() : null;
  return {
    ...{ on, pending },
    obstacle: obstacle && t(obstacle),
    failure: <Notice>{refusalText(refusal)}</Notice>,
    set: (wanted) => void run(async () => (wanted ? startNotices(locale) : stopNotices())),
  };
}

export function NoticeSwitch(): ReactNode {
  const t = useTranslations("notices");
  const { on, pending, obstacle, failure, set } = useNotices();
  return (
    <fieldset disabled={obstacle !== null || pending} className="flex min-w-0 flex-col gap-2">
      <Toggle label={t("switch")} hint={obstacle ?? t("what")} checked={on && !obstacle} onChange={set} />
      {failure}
    </fieldset>
  );
}

/** Says what notices are for before the browser asks. It can be put away for this table. */
export function NoticeOffer({ table }: { table: string }): ReactNode {
  const t = useTranslations("notices");
  const { declinedAt } = usePreference(noticeSettings);
  const { on, pending, obstacle, failure, set } = useNotices();
  if (on || declinedAt === table) return null;
  return (
    <section aria-label={t("switch")} className="panel flex flex-col gap-2 py-2 pr-1 pl-3">
      <div className="flex items-center gap-2">
        <Icon name="bell" className="text-xl text-candle" />
        <p className="min-w-0 grow text-sm leading-snug">{obstacle ?? t("offer")}</p>
        {!obstacle && (
          <Button disabled={pending} className="shrink-0 border-candle! px-3!" onClick={() => set(true)}>
            {t("accept")}
          </Button>
        )}
        <IconButton
          icon="close"
          label={t("decline")}
          onClick={() => noticeSettings.set({ declinedAt: table })}
        />
      </div>
      {failure}
    </section>
  );
}
