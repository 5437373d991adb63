import type { DigitalEvent, LastNight } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { HappeningsProps } from "@/features/live/game";
import { Lines } from "@/features/live/Lines";
import { useEventText } from "../useEventText";
import { useRemarkText } from "./useRemarkText";

export function Happenings({ live, events }: HappeningsProps<LastNight>): ReactNode {
  const t = useTranslations("lastNight");
  const [eventText, remarkText] = [useEventText(live.nameOf), useRemarkText(live)];
  const textOf = (event: DigitalEvent): string | null => {
    if (event.type === "remarked")
      return `${live.nameOf(event.seat)}: “${remarkText(event.seat, event.remark)}”`;
    if (event.type === "tapped")
      return t("past.tapped", { name: live.nameOf(event.seat), field: t(`fields.${event.field}`) });
    return eventText(event);
  };
  return <Lines texts={events.map(textOf)} />;
}
