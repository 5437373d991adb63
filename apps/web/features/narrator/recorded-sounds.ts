import { createStore, delMany, get, set, type UseStore } from "idb-keyval";
import type { KeptRecording } from "./kept-recordings";

// The recordings' MP3 files, as this device keeps them.

let store: UseStore | undefined;

function sounds(): UseStore {
  store ??= createStore("nightkeeper-recordings", "sounds");
  return store;
}

const nameOf = ({ language, text, at }: KeptRecording): IDBValidKey => [language, text, at];

export const readSound = (line: KeptRecording): Promise<ArrayBuffer | undefined> =>
  get(nameOf(line), sounds());

export const writeSound = (line: KeptRecording, sound: ArrayBuffer): Promise<void> =>
  set(nameOf(line), sound, sounds());

/** Where storage is barred, nothing was ever kept. */
export async function dropSounds(lines: KeptRecording[]): Promise<void> {
  if (lines.length > 0) await delMany(lines.map(nameOf), sounds()).catch(() => {});
}
