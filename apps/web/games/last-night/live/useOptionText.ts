import { type DigitalOptions, MATCH_SWITCHES } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { OptionText } from "@/features/live/game";

export function useOptionText(): (options: Partial<DigitalOptions>) => OptionText[] {
  const t = useTranslations("lastNight.options");
  const recapLabel = useTranslations("lastNightLive.recap")("option");
  return ({ roundLimit, recap, ...switches }) => {
    const texts = MATCH_SWITCHES.flatMap((name): OptionText[] =>
      switches[name] === undefined ? [] : [[t(name), switches[name]]],
    );
    if (roundLimit !== undefined)
      texts.push([
        t("lastRound"),
        typeof roundLimit === "number" ? `${roundLimit}` : t(`limits.${roundLimit}`),
      ]);
    if (recap !== undefined) texts.push([recapLabel, recap]);
    return texts;
  };
}
