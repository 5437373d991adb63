import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import { Preference } from "@/storage/preference";
import { discardDrafts } from "@/storage/useDraft";
import { knownFaces } from "../companion/portraits";
import { type CompanionRecord, changeRecord, isUnsent, readRecord, readRecords } from "../companion/record";
import { player } from "../live/preferences";
import { type KeptRecording, keptRecordings } from "../narrator/kept-recordings";
import { dropSounds } from "../narrator/recorded-sounds";
import { noticeSettings } from "../notices/preferences";
import { known } from "../plays/known";
import { mirror } from "../plays/pad/mirror";
import { bringPlaysBack, discardPlaysOf, setPlaysAside } from "../plays/unsent";
import { roster } from "../roster/roster";
import { type KeptScript, keptScripts } from "../scripts/kept-scripts";

type Key = [accountId: string, tableId: string];

let store: UseStore | undefined;

/** Tables that wait for their account to sign in again. No screen lists them, and nothing sends them. */
function setAside(): UseStore {
  store ??= createStore("nightkeeper-set-aside", "companion-tables");
  return store;
}

/** Whether this browser has entries that the server lacks. */
export const isOnlyHere = (record: CompanionRecord): boolean =>
  isUnsent(record) || record.stranded.length > 0;

async function setAsideFor(accountId: string): Promise<[Key, CompanionRecord][]> {
  // Where storage is barred, nothing was ever kept.
  const all = await entries<Key, CompanionRecord>(setAside()).catch(() => []);
  return all.filter(([[owner]]) => owner === accountId);
}

async function putAway(accountId: string, tableId: string): Promise<void> {
  for (let record = await readRecord(tableId); record; record = await readRecord(tableId)) {
    if (isOnlyHere(record)) await set([accountId, tableId], record, setAside());
    const saved = JSON.stringify(record);
    // Another tab may have entered a move since, and then it goes round again.
    await changeRecord(tableId, (latest) => (JSON.stringify(latest) === saved ? undefined : latest));
  }
}

/** Takes an account's tables out of this browser. Those with unsent entries are set aside for it. */
export async function putTablesAway(
  accountId: string,
  goes: (record: CompanionRecord) => boolean,
): Promise<void> {
  for (const record of await readRecords().catch(() => [])) {
    if (goes(record)) await putAway(accountId, record.table.id);
  }
}

/** The table was taken over here in the meantime, so what it lacks is put on show as left behind. */
function withLeftBehind(present: CompanionRecord, kept: CompanionRecord): CompanionRecord {
  const known = new Set([...present.entries, ...present.stranded].map(({ id }) => id));
  const lacking = [...kept.stranded, ...kept.entries].filter(({ id }) => !known.has(id));
  return { ...present, stranded: [...present.stranded, ...lacking] };
}

/** Scripts and recordings that the server lacks wait under their account's id. */
const narrationAside = (accountId: string) =>
  new Preference<{ scripts: KeptScript[]; recordings: KeptRecording[] }>(`set-aside.${accountId}`, {
    scripts: [],
    recordings: [],
  });

async function putNarrationAway(accountId: string): Promise<void> {
  const [aside, scripts, recordings] = [
    narrationAside(accountId),
    keptScripts.get().list,
    keptRecordings.get().list,
  ];
  if ([...scripts, ...recordings].some(({ unsent }) => unsent))
    aside.set({
      scripts: [...aside.get().scripts, ...scripts.filter(({ unsent }) => unsent)],
      recordings: [...aside.get().recordings, ...recordings.filter(({ unsent }) => unsent)],
    });
  for (const kept of [keptScripts, keptRecordings]) kept.forget();
  await dropSounds(recordings.filter(({ unsent }) => !unsent));
}

function bringNarrationBack(accountId: string): void {
  const aside = narrationAside(accountId);
  const { scripts, recordings } = aside.get();
  if (scripts.length > 0) keptScripts.set({ list: [...scripts, ...keptScripts.get().list] });
  if (recordings.length > 0) keptRecordings.set({ list: [...keptRecordings.get().list, ...recordings] });
  aside.forget();
}

export async function bringTablesBack(accountId: string): Promise<void> {
  bringNarrationBack(accountId);
  bringPlaysBack(accountId);
  for (const [key, kept] of await setAsideFor(accountId)) {
    await changeRecord(kept.table.id, (present) => (present ? withLeftBehind(present, kept) : kept));
    await del(key, setAside());
  }
}

/** For an account that has been deleted, and can never send them. */
export async function discardSetAside(accountId: string): Promise<void> {
  discardPlaysOf(accountId);
  await dropSounds(narrationAside(accountId).get().recordings);
  narrationAside(accountId).forget();
  for (const [key] of await setAsideFor(accountId)) await del(key, setAside());
}

/** The next person at this browser must not be told of the last one's turns. */
export async function forgetNotices(): Promise<void> {
  if ("setAppBadge" in navigator) navigator.setAppBadge(0).catch(() => {});
  if (noticeSettings.get().on)
    await import("../notices/push").then(({ stopNotices }) => stopNotices()).catch(() => {});
}

/** Readies this browser for someone else. The pages kept for use offline hold nothing of anyone's, and stay. */
export async function forgetDevice(
  accountId: string,
  goes: (record: CompanionRecord) => boolean,
): Promise<void> {
  setPlaysAside(accountId);
  await forgetNotices();
  await putNarrationAway(accountId);
  await putTablesAway(accountId, goes);
  player.set({ name: "" });
  for (const kept of [knownFaces, known, roster, mirror]) kept.forget();
  discardDrafts();
}
