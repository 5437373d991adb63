import { isSlow } from "@nightkeeper/table/limits";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { queries } from "@/network/rpc";
import { IconButton, LinkButton } from "@/ui/Button";
import { useTurnInTitle } from "@/ui/useTurnInTitle";
import { useCatalogue } from "../catalogue/useCatalogue";
import { NoticeOffer } from "../notices/NoticeSwitch";
import { useBadge, waitingAmong } from "../notices/waiting";
import { Prompted } from "./Prompted";
import { isWaitedFor, otherPlayers } from "./people";
import { markRead, useUnreadFrom } from "./unread";
import type { Live } from "./useLiveTable";

const REFRESH_MS = 30_000;

async function closeNoticesOf(table: string): Promise<void> {
  const shown = await (await navigator.serviceWorker?.getRegistration())?.getNotifications({ tag: table });
  for (const notice of shown ?? []) notice.close();
}

/** For a table that players come and go from: what they missed, their other tables, and the offer of notices. */
export function Unhurried({
  live,
  tell,
}: {
  live: Live;
  tell(events: Live["events"]): ReactNode;
}): ReactNode {
  const t = useTranslations("live.unhurried");
  const { tablePages } = useCatalogue();
  const { room, missed, events } = live;
  const { data } = useQuery({
    ...queries.tables.mine.queryOptions(),
    refetchInterval: REFRESH_MS,
    refetchIntervalInBackground: true,
  });
  const here = isWaitedFor(live);
  const elsewhere = waitingAmong(data ?? []).filter(({ id }) => id !== room.id);
  const [next] = elsewhere;
  useTurnInTitle(elsewhere.length + Number(here), here);
  useBadge(data ? elsewhere.length + Number(here) : null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each return may find a new notice
  useEffect(() => void closeNoticesOf(room.id).catch(() => {}), [room.id, missed]);

  const from = useUnreadFrom(room.id) ?? missed;
  // Whatever is secret stays under a finger, even from its owner.
  const news = events.slice(from, missed).filter(({ to }) => to === "all");
  const [cameBack] = useState(news.length > 0 && otherPlayers(room).length > 0);
  return (
    <>
      {news.length > 0 && (
        <section aria-label={t("since")} className="panel hidden pb-2 pl-3 has-[p]:block">
          <div className="flex items-center justify-between">
            <h2 className="text-lg text-candle">{t("since")}</h2>
            <IconButton icon="close" label={t("read")} onClick={() => markRead(room.id)} />
          </div>
          <div
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            tabIndex={0}
            className="relative flex max-h-[24dvh] flex-col gap-1 overflow-y-auto pr-3 text-sm"
          >
            {tell(news)}
          </div>
        </section>
      )}
      {next && !here && (room.stage !== "playing" || otherPlayers(room).length > 0) && (
        <Prompted text={t("elsewhere", { count: elsewhere.length })}>
          <LinkButton icon="next" href={`${tablePages[next.module].path}?table=${next.id}`}>
            {t("next")}
          </LinkButton>
        </Prompted>
      )}
      {room.stage === "playing" && !here && (isSlow(room.timer) || cameBack) && (
        <NoticeOffer table={room.id} />
      )}
    </>
  );
}
