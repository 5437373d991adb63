export const LOCALES = ["en", "ko"] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_COOKIE = "nightkeeper.locale";

/** Each language in its own words, so that someone lost in the other can find it. */
export const LANGUAGE_NAMES: Record<Locale, string> = { en: "English", ko: "한국어" };
