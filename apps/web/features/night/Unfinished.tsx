import { isSlow } from "@nightkeeper/table/limits";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMyTables } from "../companion/useRecords";
import { MatchLink } from "../history/MatchLink";
import { isTonight } from "../roster/tonight";

/** Tonight's games that have no result, and so are missing from the standings and the picture. */
export function Unfinished(): ReactNode {
  const t = useTranslations("night.unfinished");
  const tables = useMyTables().filter(
    ({ result, updatedAt, live, names, bots }) =>
      !result &&
      isTonight(updatedAt) &&
      (!live || (live.stage !== "lobby" && !isSlow(live.timer) && names.length - bots.length > 1)),
  );
  if (tables.length === 0) return null;
  return (
    <section aria-label={t("title")} className="flex flex-col gap-1.5">
      <h2 className="text-2xl">{t("title")}</h2>
      <p className="text-sm text-muted">{t("text")}</p>
      {tables.map((table) => (
        <div key={table.id}>
          <MatchLink table={table} />
        </div>
      ))}
    </section>
  );
}
