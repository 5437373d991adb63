import { itemAt, type Seat } from "@nightkeeper/engine/core";
import { AWARDS, type CompanionView, valuesUnknown } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { markingOf } from "../marking";

/** The case and round, for a header. */
export function useProgress({ step, openCase, closedCases }: CompanionView): string {
  const t = useTranslations();
  if (step.name === "points" || step.name === "over") return t("games.last-night.name");
  const number = closedCases.length + (step.name === "gift" ? 0 : 1);
  return t("lastNight.progress", { case: number, round: openCase?.round ?? 0 });
}

export function useHeadline(view: CompanionView, nameOf: (seat: Seat) => string): string {
  const t = useTranslations("lastNightCompanion");
  const game = useTranslations("lastNight");
  const { step, openCase, closedCases } = view;
  const name = "count" in step && step.count.marked !== null ? nameOf(step.count.marked) : "";
  switch (step.name) {
    case "betweenCases":
      return t("roles.headline");
    case "accusation":
      return game(`marking.${openCase ? markingOf(step.count.marked, openCase) : "nobody"}`, { name });
    case "gift":
      return game(`wins.${AWARDS[itemAt(closedCases, closedCases.length - 1).verdict].winner}`);
    case "points":
    case "over":
      return t(valuesUnknown(view) && closedCases.length > 0 ? "points.headline" : "points.over");
    default:
      return t(`${step.name}.headline`, { name });
  }
}
