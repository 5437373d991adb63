import {
  type GameTypes,
  itemAt,
  type Refusal,
  type Rules,
  refuse,
  restore,
  type Seat,
} from "@nightkeeper/engine/core";
import { useEffect, useMemo, useRef, useState } from "react";
import { guardAgainstDoubleTap } from "@/lib/tap-guard";
import { useWakeLock } from "@/lib/useWakeLock";
import { enterMove } from "./moves";
import type { CompanionRecord } from "./record";
import { keepTrying, syncTable, syncUnsent } from "./sync";

export interface Companion<T extends GameTypes = GameTypes> {
  record: CompanionRecord;
  state: T["state"];
  view: T["view"];
  nameOf(seat: Seat): string;
  /** Resolves to whether the move was made. If not, `refusal` says why. */
  play(move: T["move"], names?: string[]): Promise<boolean>;
  refusal: Refusal | null;
  /** Shows a reason that the screen found by itself, or clears the last one. */
  setRefusal(refusal: Refusal | null): void;
  serverReachable: boolean;
}

/** Runs a table on this device, and keeps the server's copy up with it. */
export function useCompanion<T extends GameTypes>(record: CompanionRecord, rules: Rules<T>): Companion<T> {
  const { id } = record.table;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [serverReachable, setReachable] = useState(true);
  const answered = useRef<string>(null);
  useWakeLock();

  // With nothing to send it still asks, to learn whether another device has taken over.
  useEffect(() => keepTrying(() => void syncTable(id).then(setReachable).then(syncUnsent)), [id]);

  const { state, view, prompt } = useMemo(() => {
    const state = restore(rules, record.state, record.rulesVersion);
    return { state, view: rules.view(state, "screen"), prompt: itemAt(rules.prompts(state), 0).id };
  }, [rules, record.state, record.rulesVersion]);

  const play = async (move: T["move"], names?: string[]): Promise<boolean> => {
    // A second tap on the same screen is the same entry, and no mistake to tell anyone of.
    if (answered.current === prompt) return false;
    answered.current = prompt;
    guardAgainstDoubleTap();
    const refused = await enterMove(id, rules, { prompt, move, names }).catch(() => refuse("deviceFull"));
    setRefusal(refused);
    if (refused) answered.current = null;
    else void syncTable(id).then(setReachable);
    return refused === null;
  };
  return {
    record,
    state,
    view,
    nameOf: (seat) => record.names[seat] ?? "",
    play,
    refusal,
    setRefusal,
    serverReachable,
  };
}
