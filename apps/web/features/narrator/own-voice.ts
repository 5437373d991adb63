import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import type { Locale } from "@/i18n/locales";
import { rpc } from "@/network/rpc";
import { browserAccount } from "@/network/session";
import { type KeptRecording, keptRecordings, recordingOf } from "./kept-recordings";
import { dropSounds, readSound, writeSound } from "./recorded-sounds";

// A host's recordings stay on the device that made them, and go to the server for their other devices.

const isSameLine = (a: KeptRecording, b: KeptRecording): boolean =>
  a.language === b.language && a.text === b.text;
const kept = (line: KeptRecording): KeptRecording | undefined =>
  keptRecordings.get().list.find((each) => isSameLine(each, line));

/** Of two for one line the later stands, here as on the server. */
function put(lines: KeptRecording[]): void {
  const news = lines.filter((line) => line.at >= (kept(line)?.at ?? 0));
  void dropSounds(news.flatMap((line) => [kept(line) ?? []].flat().filter(({ at }) => at !== line.at)));
  const others = keptRecordings.get().list.filter((each) => !news.some((line) => isSameLine(each, line)));
  keptRecordings.set({ list: [...others, ...news] });
}

/** With no sound, the line's recording is deleted. */
export async function keepRecording(
  language: Locale,
  text: string,
  take: { sound: ArrayBuffer; ms: number } | null,
): Promise<void> {
  const line: KeptRecording = { language, text, ms: take?.ms ?? 0, at: Date.now(), key: null, unsent: true };
  // The one that it replaces may be from a device whose clock is ahead.
  line.at = Math.max(line.at, (kept(line)?.at ?? 0) + 1);
  if (take) await writeSound(line, take.sound);
  put([line]);
}

export const fetchSound = async (key: string): Promise<ArrayBuffer> =>
  Uint8Array.from(fromBase64(await rpc.recordings.sound.query({ key }))).buffer;

export async function soundOf(line: KeptRecording): Promise<ArrayBuffer> {
  const stored = await readSound(line).catch(() => undefined);
  if (stored) return stored;
  const sound = await fetchSound(line.key ?? "");
  await writeSound(line, sound).catch(() => {});
  return sound;
}

/** Resolves to why one was refused, if one was. It stays on this device all the same. */
export async function sendRecordings(): Promise<Refusal | null> {
  let refusal: Refusal | null = null;
  for (const line of keptRecordings.get().list.filter(({ unsent }) => unsent)) {
    const { language, text, at, ms } = line;
    const stored = ms > 0 ? await readSound(line) : null;
    if (stored === undefined) continue;
    const sound = stored && toBase64(new Uint8Array(stored));
    const outcome = await rpc.recordings.save.mutate({ language, text, at, ms, sound });
    if (isRefusal(outcome)) refusal = outcome;
    else put([outcome]);
  }
  return refusal;
}

export async function syncRecordings(): Promise<Refusal | null> {
  const listed = await rpc.recordings.list.query();
  // An account that is signed out has lost nothing.
  if (!listed && browserAccount()) return null;
  // What the server lacks, as after a restore or a guest's lost cookie, is sent again.
  const lacking = keptRecordings
    .get()
    .list.filter(
      (line) => line.ms > 0 && !listed?.some((each) => isSameLine(each, line) && each.at >= line.at),
    );
  if (listed?.length || lacking.length > 0)
    put([...(listed ?? []), ...lacking.map((line) => ({ ...line, unsent: true }))]);
  return sendRecordings();
}

let synced: Promise<unknown> | undefined;

/** Brings these lines' recordings to this device, ahead of their use. */
export async function preloadRecordings(locale: Locale, texts: string[]): Promise<void> {
  synced ??= syncRecordings().catch(() => {});
  await synced;
  for (const line of texts.flatMap((text) => recordingOf(locale, text) ?? []))
    await soundOf(line).catch(() => {});
}
