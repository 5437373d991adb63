import type { Metadata } from "next";
import { headers } from "next/headers";
import { getLocale } from "next-intl/server";
import { PICTURE_SIZES, type PictureOf, picturePath } from "@/features/night/picture-path";
import { LOCALES } from "@/i18n/locales";
import { VISITOR_HEADERS } from "../visitor";
import { summaryFor, wordsOf } from "./night-words";

export type Query = Record<string, string | string[] | undefined>;

/** What a chat app shows for a share link. Its crawler has no cookie, so the link itself says the language. */
export async function linkPreview(of: PictureOf, { lang }: Query): Promise<Metadata> {
  const summary = await summaryFor(of, null).catch(() => null);
  const robots = { index: false };
  if (!summary) return { robots };
  const locale = LOCALES.find((each) => each === lang) ?? (await getLocale());
  const { brand, date, headline, stars, totals } = wordsOf(summary, locale, "match" in of);
  const url = (await headers()).get(VISITOR_HEADERS.origin) + picturePath(of, locale, "wide");
  const title =
    "match" in of ? headline : [headline, stars.map(({ name }) => name).join(", ")].join(" ").trim();
  return {
    robots,
    openGraph: {
      title,
      description: `${date} · ${totals}`,
      siteName: brand,
      images: [{ url, ...PICTURE_SIZES.wide }],
    },
    twitter: { card: "summary_large_image" },
  };
}
