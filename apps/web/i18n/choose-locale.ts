import Negotiator from "negotiator";
import { LOCALES, type Locale } from "./locales";

/** The language that was chosen here before, else the browser's best match, else English. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null): Locale {
  const accepted = new Negotiator({ headers: { "accept-language": acceptLanguage ?? "" } }).language([
    ...LOCALES,
  ]);
  return LOCALES.find((locale) => locale === chosen) ?? LOCALES.find((locale) => locale === accepted) ?? "en";
}
