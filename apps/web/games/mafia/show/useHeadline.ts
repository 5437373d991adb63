import { newsOf, type TownView } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";

/** A step's one line. Its news keeps the line until the room has been told. */
export function useHeadline(view: TownView, told: boolean): string {
  const t = useTranslations("mafia");
  const news = newsOf(view);
  if (news && (!told || view.step === "dusk" || view.step === "over")) return t(`news.${news}.title`);
  return view.step === "dusk" || view.step === "over" ? "" : t(`steps.${view.step}`);
}

export function useProgress({ step, round }: TownView): string {
  const t = useTranslations();
  // The last day keeps its number, as a change here would tell the room that the game is over.
  if (round === 0) return t("games.mafia.name");
  return t(step === "night" || step === "dawn" ? "mafia.night" : "mafia.day", { round });
}
