import type { ListedRecording } from "@nightkeeper/api";
import type { Locale } from "@/i18n/locales";
import { Preference } from "@/storage/preference";

/** One with no length has been deleted. */
export type KeptRecording = ListedRecording & { unsent?: boolean };

/** The lines that this device's host has recorded. Stored by users' browsers, so its format only ever grows. */
export const keptRecordings = new Preference<{ list: KeptRecording[] }>("recordings", { list: [] });

export const recordingOf = (locale: Locale, text: string): KeptRecording | undefined =>
  keptRecordings.get().list.find((each) => each.text === text && each.language === locale && each.ms > 0);
