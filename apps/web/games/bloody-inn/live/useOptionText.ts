import type { InnOptions } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { OptionText } from "@/features/live/game";

export function useOptionText(): (options: Partial<InnOptions>) => OptionText[] {
  const t = useTranslations("bloodyInn.ruleSets");
  const rules = useTranslations("common")("rules");
  return ({ ruleSet, length, ...switches }) => {
    const texts: OptionText[] = [];
    if (ruleSet) texts.push([rules, t(`${ruleSet}.name`)]);
    if (length) texts.push([t("length"), t(length)]);
    for (const name of ["unlimitedWealth", "lodgeInRoomOrder"] as const)
      if (switches[name] !== undefined) texts.push([t(name), switches[name]]);
    return texts;
  };
}
