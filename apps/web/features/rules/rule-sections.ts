import { createTranslator } from "next-intl";
import { getLocale } from "next-intl/server";
import { RULE_MARKS, type RuleSection } from "./RulesText";

/** A rules page is whatever sections its messages hold, in their order. */
export async function ruleSections(
  sections: Record<string, { title: string } & Record<string, string>>,
): Promise<RuleSection[]> {
  const locale = await getLocale();
  return Object.entries(sections).map(([id, { title, ...messages }]) => {
    const t = createTranslator({ locale, messages });
    return { id, title, paragraphs: Object.keys(messages).map((key) => t.rich(key, RULE_MARKS)) };
  });
}
