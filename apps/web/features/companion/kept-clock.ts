import type { Narrator, NarratorPosition, Script } from "@nightkeeper/engine/narrator";
import { useEffect, useEffectEvent } from "react";
import type { Preference } from "@/storage/preference";
import type { Narration } from "../narrator/useNarration";
import { changeTable } from "./moves";
import type { Countdown } from "./record";
import { kindOf, undoStacks } from "./undo-targets";
import type { Companion } from "./useCompanion";

/** How far a timed script had got, and after which entry. */
export type Bookmark = Preference<NarratorPosition & { entry: string; at: number }>;

type Table = Pick<Companion, "record" | "rules" | "save">;

const SAVE_EVERY_MS = 1000;

/** The last entry that has not been undone. It names the step, so ending it by mistake and undoing that costs no time. */
const lastStanding = ({ record, rules }: Table): string =>
  undoStacks(record.entries, rules).undo.at(-1)?.id ?? "";

export const timerBeat = (script: Script): number => script.findIndex(({ hold }) => hold?.countdown);

/** Until its own beat begins, the timer has all that it will give. */
export function timeLeft(narrator: Narrator): number {
  const timer = timerBeat(narrator.script);
  return narrator.getState().beat < timer ? (narrator.script[timer]?.hold?.ms ?? 0) : narrator.holdLeftMs;
}

/** Where this countdown had got to before a reload, an undo or a change of device. */
export function clockToResume(table: Table, bookmark: Bookmark): { leftMs: number; paused: boolean } | null {
  const { record } = table;
  const entry = lastStanding(table);
  const kept = record.countdown?.entry === entry ? record.countdown : null;
  const saved = bookmark.get();
  const leftMs =
    saved.entry === entry && saved.holdMs > 0 && saved.at >= (kept?.at ?? 0) ? saved.holdMs : kept?.leftMs;
  // Going back to a step whose time ran out would end it again at once.
  if (leftMs === undefined || (leftMs < SAVE_EVERY_MS && kindOf(record.entries.at(-1)?.move) === "undo"))
    return null;
  return { leftMs, paused: kept?.status === "paused" };
}

/**
 * Keeps the time left: each second in the bookmark, for a reload, and whenever the clock
 * starts, stops or is given more in the table's record, for the next device.
 */
export function useKeptClock(table: Table, narration: Narration, bookmark: Bookmark): void {
  const { record, save } = table;
  const { narrator, status, beat, holdMs, holdEndsAt } = narration;
  const entry = lastStanding(table);
  const isPaused = status === "paused" || (status === "ready" && clockToResume(table, bookmark)?.paused);
  const standing = isPaused ? "paused" : "waiting";
  const running = holdEndsAt !== null;

  const keep = useEffectEvent((counting: boolean) => {
    const countdown: Countdown = {
      entry,
      leftMs: timeLeft(narrator),
      status: counting ? "running" : standing,
      at: Date.now(),
    };
    void save(changeTable(record.table.id, (latest) => ({ ...latest, countdown })));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these changes what `keep` reads
  useEffect(() => keep(running), [running, standing, entry, beat, holdMs]);
  useEffect(() => () => keep(false), []);

  useEffect(() => {
    // A `holdMs` of 0 would read as a clock that had not begun.
    const mark = (): void => bookmark.set({ entry, holdMs: Math.max(1, timeLeft(narrator)), at: Date.now() });
    const timer = setInterval(mark, SAVE_EVERY_MS);
    return () => clearInterval(timer);
  }, [entry, narrator, bookmark]);
}
