import type { Locale } from "@/i18n/locales";
import clips from "../narrator/clip-lengths.json" with { type: "json" };
import scriptClips from "../narrator/script-clips.json" with { type: "json" };
import { deviceVoices } from "../narrator/speech";

/** A browser fills its list of voices a moment after it is first asked for. */
const VOICES_MS = 300;
const AT_ONCE = 4;

/** Clips are kept game by game. But a device with no voice of its own would be silent offline in a game that it has not run, so it keeps them all. */
export async function keepClipsIfMute(locale: Locale): Promise<void> {
  if (deviceVoices(locale).length > 0) return;
  await new Promise((resolve) => setTimeout(resolve, VOICES_MS));
  if (deviceVoices(locale).length > 0) return;
  const cache = await caches.open("clips");
  const kept = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const files = [
    ...Object.keys(clips[locale]),
    ...Object.values(scriptClips[locale]).map(({ file }) => file),
  ];
  const due = [...new Set(files)]
    .map((file) => `/clips/${locale}/${file}.mp3`)
    .filter((path) => !kept.has(path));
  while (due.length > 0) await cache.addAll(due.splice(0, AT_ONCE));
}
