import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import { discardDrafts } from "@/storage/useDraft";
import { knownFaces } from "../companion/portraits";
import { type CompanionRecord, changeRecord, isUnsent, readRecord, readRecords } from "../companion/record";
import { player } from "../live/preferences";
import { known } from "../plays/known";
import { mirror } from "../plays/pad/mirror";
import { bringPlaysBack, discardPlaysOf, setPlaysAside } from "../plays/unsent";
import { roster } from "../roster/roster";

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

export async function bringTablesBack(accountId: string): Promise<void> {
  bringPlaysBack(accountId);
  for (const [key, kept] of await setAsideFor(accountId)) {
    await changeRecord(kept.table.id, (present) => (present ? withLeftBehind(present, kept) : kept));
    await del(key, setAside());
  }
}

/** For an account that has been deleted, and can never send them. */
export async function discardSetAside(accountId: string): Promise<void> {
  discardPlaysOf(accountId);
  for (const [key] of await setAsideFor(accountId)) await del(key, setAside());
}

/** Readies this browser for someone else. The pages kept for use offline hold nothing of anyone's, and stay. */
export async function forgetDevice(
  accountId: string,
  goes: (record: CompanionRecord) => boolean,
): Promise<void> {
  setPlaysAside(accountId);
  await putTablesAway(accountId, goes);
  player.set({ name: "" });
  for (const kept of [knownFaces, known, roster, mirror]) kept.forget();
  discardDrafts();
}
