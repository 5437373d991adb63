import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "@/ui/DeadEnd";
import { namesById } from "./people";
import { Rematch } from "./Rematch";
import type { Live } from "./useLiveTable";

/** A match that ended with no result, and how that came about. */
export function Ended({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live.abandoned");
  const { room } = live;
  const { reason, by = [] } = room.ending ?? {};
  const names = namesById(room, by);
  const why = reason === "expired" || reason === "gaveUp" ? t(reason) : names && t("voted", { names });
  return (
    <DeadEnd icon="stop" title={t("title")} text={`${why} ${t("text")}`.trim()}>
      <Rematch live={live} />
    </DeadEnd>
  );
}
