import type { DigitalOptions } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { OptionText } from "@/features/live/game";
import { formatSeconds } from "@/ui/Countdown";

export function useOptionText(): (options: Partial<DigitalOptions>) => OptionText[] {
  const t = useTranslations();
  return ({ mafia, police, doctors, selfSave, revealDead, firstNightLook, talkSeconds, nightSeconds }) => {
    const texts: [string, string | number | boolean | undefined][] = [
      [t("games.mafia.roles.mafia"), mafia === "usual" ? t("mafiaLive.usualNumber") : mafia],
      [t("games.mafia.roles.police"), police],
      [t("games.mafia.roles.doctor"), doctors],
      [t("mafia.options.selfSave"), selfSave && t(`mafia.options.selfSaves.${selfSave}`)],
      [t("mafia.options.revealDead"), revealDead],
      [t("mafia.options.firstNightLook"), firstNightLook],
      [t("mafia.options.talkSeconds"), talkSeconds && formatSeconds(talkSeconds)],
      [t("mafiaLive.nightSeconds"), nightSeconds && formatSeconds(nightSeconds)],
    ];
    return texts.flatMap(([label, value]): OptionText[] =>
      value === undefined ? [] : [[label, typeof value === "number" ? String(value) : value]],
    );
  };
}
