import type { Locale } from "@/i18n/locales";
import { audioOutput } from "./audio";

const files = new Map<string, Promise<ArrayBuffer>>();

export function loadClip(locale: Locale, file: string): Promise<ArrayBuffer> {
  const url = `/clips/${locale}/${file}.mp3`;
  let clip = files.get(url);
  if (!clip) {
    clip = fetch(url).then((response) =>
      response.ok ? response.arrayBuffer() : Promise.reject(new Error(url)),
    );
    files.set(url, clip);
    clip.catch(() => files.delete(url));
  }
  return clip;
}

/** Fetches clips one by one, so that they are in memory if the Wi-Fi drops, and kept by the service worker. */
export async function preloadClips(locale: Locale, names: string[]): Promise<void> {
  for (const name of names) await loadClip(locale, name).catch(() => {});
}

/** A browser's own way to change the speed changes the pitch too. */
async function atSpeed(buffer: AudioBuffer, speed: number): Promise<AudioBuffer> {
  const { sampleRate } = buffer;
  const samples = (await import("@/sound/stretch")).stretch(buffer.getChannelData(0), sampleRate, speed);
  const stretched = new AudioBuffer({ sampleRate, length: samples.length });
  stretched.copyToChannel(samples, 0);
  return stretched;
}

/** Plays a sound file once it has come. Returns a way to stop it, after which `onFailure` is not called. */
export function playSound(file: Promise<ArrayBuffer>, speed: number, onFailure?: () => void): () => void {
  const output = audioOutput();
  let stopped = false;
  let source: AudioBufferSourceNode | undefined;
  file
    .then(async (bytes) => {
      if (!output) return;
      // Decoding takes the bytes over, so it gets a copy.
      const decoded = await output.context.decodeAudioData(bytes.slice(0));
      const buffer = speed === 1 ? decoded : await atSpeed(decoded, speed).catch(() => decoded);
      if (stopped) return;
      source = new AudioBufferSourceNode(output.context, { buffer });
      source.connect(output.master);
      source.start();
    })
    .catch(() => stopped || onFailure?.());
  return () => {
    stopped = true;
    source?.stop();
  };
}
