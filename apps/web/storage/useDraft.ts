import { useMemo } from "react";
import { Preference, usePreference } from "./preference";

export type Draft<Value> = [value: Value, set: (value: Value) => void, discard: () => void];

/**
 * What someone has typed and not yet sent, kept on this device so that a reload does not lose it.
 * `key` names the form and what it is about. Discard it once the entry is accepted.
 */
export function useDraft<Value>(key: string, untouched: Value): Draft<Value> {
  const draft = useMemo(() => new Preference<{ typed?: Value | undefined }>(`draft.${key}`, {}), [key]);
  const { typed = untouched } = usePreference(draft);
  return [typed, (value) => draft.set({ typed: value }), draft.forget];
}

/** For when the next person at this device is someone else. */
export function discardDrafts(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("nightkeeper.draft.")) localStorage.removeItem(key);
  } catch {
    // Where storage is barred, nothing was kept.
  }
}
