import type { OwnTable } from "@nightkeeper/api";
import { useEffect } from "react";

/** The tables that wait for this player, the most pressing first. */
export const waitingAmong = <Table extends OwnTable>(tables: Table[]): Table[] =>
  tables
    .filter(({ yourTurn }) => yourTurn)
    .sort(
      (a, b) =>
        (a.live?.endsAt ?? Number.MAX_VALUE) - (b.live?.endsAt ?? Number.MAX_VALUE) ||
        a.updatedAt - b.updatedAt,
    );

/** The count on an installed app's icon. It is left alone while the count is not known. */
export function useBadge(count: number | null): void {
  useEffect(() => {
    if (count !== null && "setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => {});
  }, [count]);
}
