import { nameKey } from "@nightkeeper/engine/core";
import { Preference, usePreference } from "@/storage/preference";
import { isTonight } from "./tonight";

/** Who is here. It stays on this device, so that it works with no network. */
export const roster = new Preference<{ names: string[]; at: number }>("roster", { names: [], at: 0 });

const NOBODY: string[] = [];

export const setRoster = (names: string[]): void => roster.set({ names, at: Date.now() });

export const isAmong = (names: readonly (string | null)[], name: string): boolean =>
  names.some((each) => each !== null && nameKey(each) === nameKey(name));

/** Whoever has just played is here. */
export function addToRoster(names: string[]): void {
  const { names: listed, at } = roster.get();
  const here = isTonight(at) ? listed : NOBODY;
  setRoster([...here, ...names.filter((name) => !isAmong(here, name))]);
}

export function renameInRoster(from: string, to: string): void {
  roster.set({
    names: [...new Set(roster.get().names.map((name) => (nameKey(name) === nameKey(from) ? to : name)))],
  });
}

/** An earlier night's roster is not tonight's, and is offered as `earlier`. */
export function useRoster(): { here: string[]; earlier: string[] } {
  const { names, at } = usePreference(roster);
  return isTonight(at) ? { here: names, earlier: NOBODY } : { here: NOBODY, earlier: names };
}
