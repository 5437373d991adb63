import type { SyncInput, SyncOutcome } from "@nightkeeper/api";
import { rpc } from "@/network/rpc";
import { type CompanionRecord, changeRecord, isUnsent, readRecord, readRecords } from "./record";

const MOVES_PER_REQUEST = 100;

function narrationOf({ timers, countdown }: CompanionRecord): SyncInput["narration"] {
  if (!timers || !countdown) return timers && { timers, countdown: null };
  const { entry, status, leftMs, at } = countdown;
  const passedMs = status === "running" ? Date.now() - at : 0;
  return { timers, countdown: { entry, status, leftMs: Math.max(0, leftMs - passedMs) } };
}

function requestOf(record: CompanionRecord): SyncInput {
  const { table, device, names, renamed, entries } = record;
  const after = record.synced ?? 0;
  const moves = entries
    .slice(after, after + MOVES_PER_REQUEST)
    .map(({ id, prompt, at, move }) => ({ id, prompt, at, move }));
  return { table, device, names, renamed, after, moves, narration: narrationOf(record) };
}

function afterSync(record: CompanionRecord, sent: SyncInput, outcome: SyncOutcome): CompanionRecord {
  if (outcome.status === "takenOver") return { ...record, blocked: "takenOver" };
  // More than this device has means that another one has written since.
  if (outcome.seq > record.entries.length) return { ...record, blocked: "takenOver" };
  if (outcome.status === "refused") return { ...record, synced: outcome.seq, blocked: outcome.refusal };
  // A name may have been edited while the request was on its way.
  const hasNames =
    outcome.seq === record.entries.length && record.names.every((name, seat) => name === sent.names[seat]);
  return {
    ...record,
    synced: outcome.seq,
    keys: outcome.keys,
    ...(hasNames && { names: outcome.names, renamed: [] }),
  };
}

async function send(id: string): Promise<void> {
  for (let record = await readRecord(id); record && !record.blocked; ) {
    const sent = requestOf(record);
    const outcome = await rpc.companion.sync.mutate(sent);
    const isNews =
      outcome.status !== "stored" ||
      outcome.seq !== record.synced ||
      isUnsent(record) ||
      outcome.names.join("\n") !== sent.names.join("\n");
    // An answer to a key that has since been replaced says nothing about the new one.
    if (isNews)
      await changeRecord(id, (latest) =>
        latest?.device === sent.device ? afterSync(latest, sent, outcome) : latest,
      );
    record = await readRecord(id);
    if (record && !isUnsent(record)) return;
  }
}

const withoutRoom = new Set<string>();

/** Whether the last attempt failed because the table's owner has stored all that they may. */
export const lacksRoom = (id: string): boolean => withoutRoom.has(id);

const sending = new Map<string, Promise<boolean>>();

/** Sends what the server lacks, and says whether it answered. Needs no rules, so any screen can call it. */
export function syncTable(id: string): Promise<boolean> {
  let attempt = sending.get(id);
  if (!attempt) {
    attempt = send(id)
      .then(
        () => true,
        (error: Error) => {
          if (error.message === "storageFull") withoutRoom.add(id);
          else withoutRoom.delete(id);
          return false;
        },
      )
      .finally(() => sending.delete(id));
    sending.set(id, attempt);
  }
  return attempt;
}

export async function syncUnsent(): Promise<void> {
  for (const record of await readRecords().catch(() => [])) {
    if (isUnsent(record) && !record.blocked) await syncTable(record.table.id);
  }
}

const RETRY_MS = 4000;

/** Calls `attempt` now, every few seconds, and as soon as the network or the page comes back. */
export function keepTrying(attempt: () => void): () => void {
  attempt();
  const timer = setInterval(attempt, RETRY_MS);
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", attempt);
  return () => {
    clearInterval(timer);
    removeEventListener("online", attempt);
    document.removeEventListener("visibilitychange", attempt);
  };
}
