import { getMessages, getTranslations } from "next-intl/server";
import type { ComponentProps } from "react";
import { RULE_MARKS, type RulesText } from "@/ui/RulesText";

/** A rules page is whatever sections its messages hold, in their order. */
export async function ruleSections(
  namespace: "lastNightRules" | "bloodyInnRules",
): Promise<ComponentProps<typeof RulesText>["sections"]> {
  const t = await getTranslations(`${namespace}.sections`);
  const { sections } = (await getMessages())[namespace];
  return Object.entries(sections).map(([id, { title, ...paragraphs }]) => ({
    id,
    title,
    // The keys come from these same messages, so they exist.
    paragraphs: Object.keys(paragraphs).map((key) => t.rich(`${id}.${key}` as never, RULE_MARKS as never)),
  }));
}
