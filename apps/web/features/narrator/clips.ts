import type { Locale } from "@/i18n/locales";
import { audioOutput } from "./audio";
import lengths from "./clip-lengths.json" with { type: "json" };

const LENGTHS: Record<Locale, Record<string, number>> = lengths;
const files = new Map<string, Promise<ArrayBuffer>>();

export const clipLength = (locale: Locale, id: string): number => LENGTHS[locale][id] ?? 0;

function load(locale: Locale, id: string): Promise<ArrayBuffer> {
  const url = `/clips/${locale}/${id}.mp3`;
  let file = files.get(url);
  if (!file) {
    file = fetch(url).then((response) =>
      response.ok ? response.arrayBuffer() : Promise.reject(new Error(url)),
    );
    files.set(url, file);
    file.catch(() => files.delete(url));
  }
  return file;
}

/** Fetches these cues' clips one by one, so that they are in memory if the Wi-Fi drops. */
export async function preloadClips(locale: Locale, cues: string[]): Promise<void> {
  for (const id of cues) if (clipLength(locale, id) > 0) await load(locale, id).catch(() => {});
}

/** Returns a way to stop it. A clip that cannot be had is left out: its caption still shows. */
export function playClip(locale: Locale, id: string, rate: number): () => void {
  const output = audioOutput();
  if (!output) return () => {};
  let stopped = false;
  let source: AudioBufferSourceNode | undefined;
  load(locale, id)
    // Decoding takes the bytes over, so it gets a copy.
    .then((file) => output.context.decodeAudioData(file.slice(0)))
    .then((buffer) => {
      if (stopped) return;
      source = new AudioBufferSourceNode(output.context, { buffer, playbackRate: rate });
      source.connect(output.master);
      source.start();
    })
    .catch(() => {});
  return () => {
    stopped = true;
    source?.stop();
  };
}
