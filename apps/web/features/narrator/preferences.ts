import type { Locale } from "@/i18n/locales";
import { Preference } from "@/storage/preference";

/** Stands for the bundled clips in the list of voices. */
export const CLIPS = "clips";

export interface SoundSettings {
  /** A device voice's URI or `CLIPS`, for each language. Unset picks the best there is. */
  voices: Partial<Record<Locale, string>>;
  rate: number;
  volume: number;
  muted: boolean;
}

export const soundSettings = new Preference<SoundSettings>("sound", {
  voices: {},
  rate: 1,
  volume: 1,
  muted: false,
});
