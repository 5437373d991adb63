import type { Condition, GameScript, ScriptWarning } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { useWording } from "../useScripts";

export function useRoleNames(script: GameScript): (...ids: string[]) => string {
  const { nameOf } = useWording(script);
  return (...ids) =>
    script.roles
      .filter(({ id }) => ids.includes(id))
      .map(nameOf)
      .join(", ") || "…";
}

export function useWarningText(script: GameScript): (warning: ScriptWarning) => string {
  const t = useTranslations("editor");
  const namesOf = useRoleNames(script);
  return (warning) => {
    switch (warning.kind) {
      case "eyesLeftOpen":
      case "leftOut":
        return t(`warnings.${warning.kind}`, { role: namesOf(warning.role) });
      case "noWords":
        return t("warnings.noWords", { language: t(`languages.${warning.language}`) });
      case "lineUpSize":
      case "noQuests":
        return t(`warnings.${warning.kind}`, warning);
      default:
        return t(`warnings.${warning.kind}`);
    }
  };
}

/** A condition in a few words, for the list of steps. */
export function useConditionText(script: GameScript): (condition: Condition) => string {
  const t = useTranslations("editor.when");
  const { nameOf } = useWording(script);
  const namesOf = useRoleNames(script);
  return (condition) => {
    if ("roles" in condition) return t(`brief.${condition.if}`, { roles: namesOf(...condition.roles) });
    if ("option" in condition)
      return t(condition.on ? "brief.on" : "brief.off", {
        option: nameOf(script.options.find(({ id }) => id === condition.option)),
      });
    if (!("number" in condition)) return t(`kinds.${condition.if}`);
    const what = "role" in condition ? namesOf(condition.role) : t("brief.players");
    return t(`brief.${condition.is}`, { what, number: condition.number });
  };
}
