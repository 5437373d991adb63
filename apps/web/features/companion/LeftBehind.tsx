import type { GameTypes, Refusal, Seat } from "@nightkeeper/engine/core";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { addStranded, type CarryOver, dismissStranded, nameThen } from "./left-behind";
import type { LeftBehindEntry } from "./record";
import { kindOf } from "./undo-targets";
import type { Companion } from "./useCompanion";

interface Props<T extends GameTypes> {
  companion: Companion<T>;
  /** `nameOf` knows who had each seat when the move was made. */
  describe(move: T["move"], nameOf: (seat: Seat) => string): string;
  carryOver?: CarryOver<T>;
}

/** Entries that were made here while another device ran the table. */
export function LeftBehind<T extends GameTypes>({ companion, describe, carryOver }: Props<T>): ReactNode {
  const t = useTranslations("companion.stranded");
  const format = useFormatter();
  const refusalText = useRefusalText();
  const { record, rules, save } = companion;
  const { table, stranded, entries } = record;
  const [failed, setFailed] = useState<{ id: string; refusal: Refusal; entries: number }>();
  if (stranded.length === 0) return null;

  /** In order, up to the first that does not fit: the later ones build on it. */
  const add = async (ids: string[]): Promise<void> => {
    guardAgainstDoubleTap();
    for (const [added, id] of ids.entries()) {
      const refusal = await save(addStranded(table.id, rules, id, carryOver));
      if (refusal) return setFailed({ id, refusal, entries: entries.length + added });
    }
  };
  const dismiss = (id: string): void => {
    guardAgainstDoubleTap();
    void save(dismissStranded(table.id, id));
  };
  const refusal =
    failed?.entries === entries.length && stranded.some(({ id }) => id === failed.id) ? failed.refusal : null;
  const textOf = (entry: Pick<LeftBehindEntry, "move" | "names" | "target">): string => {
    const kind = kindOf(entry.move);
    return kind && entry.target
      ? t(kind, { entry: textOf(entry.target) })
      : describe(entry.move, (seat) => nameThen(record, entry, seat));
  };
  const timeZone = deviceTimeZone();
  return (
    <section aria-label={t("title")} className="panel mb-3 flex flex-col gap-2 border-candle/60 p-3">
      <div>
        <p className="font-semibold text-candle">{t("title")}</p>
        <p className="text-sm text-muted">{t("text")}</p>
      </div>
      <ul className="flex max-h-52 flex-col divide-y divide-line/60 overflow-y-auto">
        {stranded.map((entry) => (
          <li key={entry.id} className="flex items-center gap-1 py-1.5">
            <span
              className={`min-w-0 grow leading-snug ${refusal && entry.id === failed?.id ? "text-ember" : ""}`}
            >
              <span className="block text-xs text-muted">
                {format.dateTime(entry.at, { timeStyle: "short", timeZone })}
              </span>
              {textOf(entry)}
            </span>
            <Button className="shrink-0 px-3!" onClick={() => add([entry.id])}>
              {t("add")}
            </Button>
            <Button look="quiet" className="shrink-0" onClick={() => dismiss(entry.id)}>
              {t("dismiss")}
            </Button>
          </li>
        ))}
      </ul>
      {stranded.length > 1 && (
        <Button onClick={() => add(stranded.map(({ id }) => id))}>
          {t("addAll", { count: stranded.length })}
        </Button>
      )}
      <Notice>{refusal?.refused === "notNow" ? t("doesNotFit") : refusalText(refusal)}</Notice>
    </section>
  );
}
