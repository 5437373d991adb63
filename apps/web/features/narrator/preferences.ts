import type { Locale } from "@/i18n/locales";
import { Preference } from "@/storage/preference";

/** Stands for the bundled clips in the list of voices. */
export const CLIPS = "clips";

export interface SoundSettings {
  /** A device voice's URI or `CLIPS`, for each language. Unset picks the best there is. */
  voices: Partial<Record<Locale, string>>;
  /** Whether the host's recordings are played: wherever there is one, or only where a whole sequence has them. */
  ownVoice: "always" | "whole" | "never";
  rate: number;
  volume: number;
  muted: boolean;
}

export const soundSettings = new Preference<SoundSettings>("sound", {
  voices: {},
  ownVoice: "always",
  rate: 1,
  volume: 1,
  muted: false,
});
