import type { GameTypes } from "@nightkeeper/engine/core";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { deviceTimeZone } from "@/lib/time-zone";
import { Button } from "@/ui/Button";
import { dismissStranded } from "./moves";
import type { Companion } from "./useCompanion";

interface Props<T extends GameTypes> {
  companion: Companion<T>;
  describe(move: T["move"]): string;
}

/** Entries that were made here while another device ran the table. */
export function Stranded<T extends GameTypes>({ companion, describe }: Props<T>): ReactNode {
  const t = useTranslations("companion.stranded");
  const format = useFormatter();
  const { table, stranded } = companion.record;
  if (stranded.length === 0) return null;
  const timeZone = deviceTimeZone();
  return (
    <section aria-label={t("title")} className="panel mb-3 border-candle/60 p-3">
      <p className="font-semibold text-candle">{t("title")}</p>
      <p className="text-sm text-muted">{t("text")}</p>
      <ul className="max-h-44 overflow-y-auto">
        {stranded.map(({ id, at, move }) => (
          <li key={id} className="mt-2 flex items-center gap-2">
            <span className="grow">
              <span className="text-sm text-muted">
                {format.dateTime(at, { timeStyle: "short", timeZone })}
              </span>{" "}
              {describe(move)}
            </span>
            <Button
              className="shrink-0"
              onClick={async () => (await companion.play(move)) && dismissStranded(table.id, id)}
            >
              {t("add")}
            </Button>
            <Button look="quiet" className="shrink-0" onClick={() => dismissStranded(table.id, id)}>
              {t("dismiss")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
