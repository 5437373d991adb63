import type { Story } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useVenue } from "@/features/stage/venue";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";
import { type RecapLine, useRecap } from "./useRecap";

export function RecapLines({ lines, nameOf }: { lines: RecapLine[]; nameOf: NameOf }): ReactNode {
  const { onStage } = useVenue();
  return (
    <ol className="flex w-full flex-col gap-[0.5em] text-left leading-tight">
      {lines.map(({ icon, seat, by, text }) => (
        <li key={`${by} ${text}`} className="flex min-h-[2em] items-center gap-[0.6em]">
          <Icon name={icon} className={`text-[1.3em] ${icon === "mafia" ? "text-ember" : "text-candle"}`} />
          {by !== undefined && <SeatMark seat={by} className="size-[1.5em] stage:size-[2em]" />}
          <span className="min-w-0 grow">
            {by !== undefined && <b className={onStage ? "sr-only" : "block"}>{nameOf(by)}</b>}
            {text}
          </span>
          {seat !== null && <SeatMark seat={seat} className="size-[2em] stage:size-[3.2em]" />}
        </li>
      ))}
    </ol>
  );
}

/** Every night, in a column. */
export function Recap({ story, nameOf }: { story: Story; nameOf: NameOf }): ReactNode {
  const t = useTranslations("mafia.recap");
  const parts = useRecap(story, nameOf);
  if (parts.length === 0) return null;
  return (
    <section aria-label={t("title")} className="flex flex-col gap-2">
      {parts.map(({ title, lines }) => (
        <div key={title} className="panel flex flex-col gap-2 p-3">
          <h2 className="text-xl">{title}</h2>
          <RecapLines lines={lines} nameOf={nameOf} />
        </div>
      ))}
    </section>
  );
}
