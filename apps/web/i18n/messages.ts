import { en } from "../messages/en";
import { ko } from "../messages/ko";
import type { Locale } from "./locales";

/** English gives the shape, so a key that is missing in Korean, or misspelt in code, is a type error. */
export const MESSAGES: Record<Locale, typeof en> = { en, ko };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof en;
  }
}
