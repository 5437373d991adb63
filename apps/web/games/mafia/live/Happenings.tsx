import type { Mafia, TownEvent } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { HappeningsProps } from "@/features/live/game";
import { Lines } from "@/features/live/Lines";

export function Happenings({ live: { nameOf }, events }: HappeningsProps<Mafia>): ReactNode {
  const t = useTranslations("mafia.news");
  const live = useTranslations("mafiaLive");
  const textOf = (event: TownEvent): string | null => {
    switch (event.type) {
      case "picked":
        return live("picked", { name: nameOf(event.seat), target: nameOf(event.target) });
      case "morning":
        return `${t("morning.title")}: ${event.victim === null ? t("morning.nobody") : t("morning.killed", { name: nameOf(event.victim) })}`;
      case "said":
        return `${nameOf(event.seat)}: “${live(`statements.${event.kind}`, { name: nameOf(event.about) })}”`;
      case "counted":
        return event.accused === null
          ? t("count.nobody")
          : t("count.accused", { name: nameOf(event.accused) });
      case "judged":
        return `${live(event.executed ? "executed" : "spared")}: ${t("verdict.hands", { yes: event.yes, no: event.no })}`;
      default:
        return null;
    }
  };
  return <Lines texts={events.map(textOf)} />;
}
