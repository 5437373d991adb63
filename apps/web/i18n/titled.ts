import type { Metadata } from "next";
import type { Messages } from "next-intl";
import { getTranslations } from "next-intl/server";

/** A page's `generateMetadata`, for the title in its tab. */
export function titled(page: keyof Messages["common"]["titles"]): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations("common.titles"))(page) });
}
