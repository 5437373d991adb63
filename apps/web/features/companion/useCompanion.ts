import {
  type GameTypes,
  itemAt,
  namesForSeats,
  type Refusal,
  type Rules,
  refuse,
  restore,
  type Seat,
} from "@nightkeeper/engine/core";
import { useEffect, useMemo, useRef, useState } from "react";
import { useWakeLock } from "@/device/useWakeLock";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { enterMove } from "./moves";
import { askToKeepRecords, type CompanionRecord } from "./record";
import { keepTrying, syncTable, syncUnsent } from "./sync";

export interface Companion<T extends GameTypes = GameTypes> {
  record: CompanionRecord<T>;
  rules: Rules<T>;
  state: T["state"];
  view: T["view"];
  nameOf(seat: Seat): string;
  /** Resolves to whether the move was made. If not, `refusal` says why. */
  play(move: T["move"], names?: string[]): Promise<boolean>;
  /** Waits for any other change to the table's record, and has it sent. Resolves to why it was not made, if so. */
  save(change: Promise<Refusal | null>): Promise<Refusal | null>;
  refusal: Refusal | null;
  /** Shows a reason that the screen found by itself, or clears the last one. */
  setRefusal(refusal: Refusal | null): void;
  serverReachable: boolean;
}

/** Runs a table on this device, and keeps the server's copy up with it. */
export function useCompanion<T extends GameTypes>(record: CompanionRecord<T>, rules: Rules<T>): Companion<T> {
  const { id } = record.table;
  const [last, setLast] = useState<{ refusal: Refusal | null; prompt: string }>();
  const [serverReachable, setReachable] = useState(true);
  const answered = useRef<string>(null);
  useWakeLock();
  useEffect(askToKeepRecords, []);

  // With nothing to send it still asks, to learn whether another device has taken over.
  useEffect(() => keepTrying(() => void syncTable(id).then(setReachable).then(syncUnsent)), [id]);

  const { state, view, prompt } = useMemo(() => {
    const state = restore(rules, record.state, record.rulesVersion);
    return { state, view: rules.view(state, "screen"), prompt: itemAt(rules.prompts(state), 0).id };
  }, [rules, record.state, record.rulesVersion]);

  const setRefusal = (refusal: Refusal | null): void => setLast({ refusal, prompt });
  const names = namesForSeats(record.names, rules.seats(state));

  const save = async (change: Promise<Refusal | null>): Promise<Refusal | null> => {
    const refused = await change.catch(() => refuse("deviceFull"));
    if (!refused) void syncTable(id).then(setReachable);
    return refused;
  };
  const play = async (move: T["move"], names?: string[]): Promise<boolean> => {
    // A second tap on the same screen is the same entry, and no mistake to tell anyone of.
    if (answered.current === prompt) return false;
    answered.current = prompt;
    guardAgainstDoubleTap();
    const refused = await save(enterMove(id, rules, { prompt, move, names }));
    setRefusal(refused);
    if (refused) answered.current = null;
    return refused === null;
  };
  return {
    record: { ...record, names },
    rules,
    state,
    view,
    nameOf: (seat) => names[seat] ?? "",
    play,
    save,
    // It is about the table as it stood, so it goes when any entry is made, here or in another tab.
    refusal: last?.prompt === prompt ? last.refusal : null,
    setRefusal,
    serverReachable,
  };
}
