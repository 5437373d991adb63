import { checkName } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
/** Names for new bots, in the host's language, that nobody at the table has. */
export function useBotNames(taken: string[]): string[] {
  const t = useTranslations("live");
  return t("botNames")
    .split(", ")
    .filter((name) => !checkName(name, taken));
}
