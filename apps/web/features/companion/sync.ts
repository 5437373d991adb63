import type { SyncOutcome } from "@nightkeeper/api";
import { rpc } from "@/lib/rpc";
import { type CompanionRecord, changeRecord, isUnsent, readRecord, readRecords } from "./record";

const MOVES_PER_REQUEST = 100;

function afterSync(record: CompanionRecord, outcome: SyncOutcome): CompanionRecord {
  if (outcome.status === "takenOver") return { ...record, blocked: "takenOver" };
  // More than this device has means that another one has written since.
  if (outcome.seq > record.entries.length) return { ...record, blocked: "takenOver" };
  if (outcome.status === "refused") return { ...record, synced: outcome.seq, blocked: outcome.refusal };
  return { ...record, synced: outcome.seq, keys: outcome.keys };
}

async function send(id: string): Promise<void> {
  for (let record = await readRecord(id); record && !record.blocked; ) {
    const { table, device, names, entries } = record;
    const after = record.synced ?? 0;
    const moves = entries
      .slice(after, after + MOVES_PER_REQUEST)
      .map(({ id, prompt, at, move }) => ({ id, prompt, at, move }));
    const outcome = await rpc.companion.sync.mutate({ table, device, names, after, moves });
    if (outcome.status === "stored" && outcome.seq === record.synced && !isUnsent(record)) return;
    // An answer to a key that has since been replaced says nothing about the new one.
    await changeRecord(id, (latest) => (latest?.device === device ? afterSync(latest, outcome) : latest));
    record = await readRecord(id);
    if (record && !isUnsent(record)) return;
  }
}

const sending = new Map<string, Promise<boolean>>();

/** Sends what the server lacks, and says whether it answered. Needs no rules, so any screen can call it. */
export function syncTable(id: string): Promise<boolean> {
  let attempt = sending.get(id);
  if (!attempt) {
    attempt = send(id)
      .then(
        () => true,
        () => false,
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
