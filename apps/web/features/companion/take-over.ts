import type { WholeTable } from "@nightkeeper/api";
import { checkNames, isRefusal, type LogEntry, type Rules, range, restore } from "@nightkeeper/engine/core";
import { newId } from "@/network/ids";
import { rpc } from "@/network/rpc";
import { type CompanionRecord, changeRecord, type LeftBehindEntry } from "./record";
import { kindOf, undoStacks } from "./undo-targets";

type Named = Pick<CompanionRecord, "names" | "renamed">;

/** The entries after the first `shared`, each with the names that its seats stood for. */
function leftBehind(local: CompanionRecord, rules: Rules, shared: number): LeftBehindEntry[] {
  const log: (LogEntry & { names: string[] })[] = [];
  let { names } = local;
  for (const { formerNames, requested: _, ...entry } of [...local.entries].reverse()) {
    log.unshift({ ...entry, names });
    names = formerNames ?? names;
  }
  return log.slice(shared).map((entry, index) => {
    const kind = kindOf(entry.move);
    const target = kind ? undoStacks(log.slice(0, shared + index), rules)[kind].at(-1) : undefined;
    return { ...entry, shared, target: target && { id: target.id, move: target.move, names: target.names } };
  });
}

/** Takes `edited` over the server's names, unless that would give two seats one name: then `fallback` stands. */
function mergeNames(stored: string[], edited: (string | undefined)[], fallback: string[]): Named {
  const merged = fallback.map((name, seat) => edited[seat] ?? stored[seat] ?? name);
  const names = checkNames(merged) ? fallback : merged;
  return { names, renamed: range(names.length).filter((seat) => names[seat] !== stored[seat]) };
}

/** A countdown stands still until this device's narrator takes it up. */
function narrationOf({ narration }: WholeTable): Pick<CompanionRecord, "timers" | "countdown"> {
  if (!narration) return {};
  const { timers, countdown } = narration;
  const status = countdown?.status === "paused" ? "paused" : "waiting";
  return { timers, countdown: countdown ? { ...countdown, status, at: Date.now() } : undefined };
}

function afterTakeOver(
  local: CompanionRecord | undefined,
  whole: WholeTable,
  rules: Rules,
  device: string,
): CompanionRecord {
  const { table, entries, state, rulesVersion, keys, borrowed, code } = whole;
  const standing = { device, synced: entries.length, keys, borrowed, code, blocked: null };
  const parting = entries.findIndex((entry, index) => entry.id !== local?.entries[index]?.id);
  const edited = local?.names.map((name, seat) => (local.renamed?.includes(seat) ? name : undefined)) ?? [];

  if (local && parting < 0 && !isRefusal(local.blocked)) {
    const isAhead = local.entries.length > entries.length;
    return {
      ...local,
      ...(!isAhead && narrationOf(whole)),
      ...mergeNames(whole.names, edited, local.names),
      ...standing,
    };
  }
  return {
    format: 1,
    ...{ table, entries, state, rulesVersion },
    result: rules.result(restore(rules, state, rulesVersion)),
    stranded: local
      ? [...local.stranded, ...leftBehind(local, rules, parting < 0 ? entries.length : parting)]
      : [],
    timers: local?.timers,
    ...narrationOf(whole),
    // A later seat may be someone else's in the other log.
    ...mergeNames(whole.names, edited.slice(0, table.seats), whole.names),
    ...standing,
  };
}

/** Makes this device the facilitator. Nothing entered here is dropped: it is sent on, or kept on show. */
export async function takeOver(id: string, rules: Rules, key: string | undefined): Promise<void> {
  const device = newId();
  // tRPC takes a field of unknown type for an optional one.
  const whole = (await rpc.companion.takeOver.mutate({ id, key, device })) as WholeTable;
  await changeRecord(id, (local) => afterTakeOver(local, whole, rules, device));
}
