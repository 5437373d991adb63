import { dealPortrait, nameKey, type Portrait } from "@nightkeeper/engine/core";
import { Preference } from "@/storage/preference";

const REMEMBERED = 100;

/** The face that each name last had at this device's tables, latest first. */
export const knownFaces = new Preference<{ byName: [key: string, portrait: Portrait][] }>("faces", {
  byName: [],
});

/** People keep their faces from night to night, and newcomers are dealt those that are left. */
export function portraitsOfNames(names: string[], { byName } = knownFaces.get()): Portrait[] {
  const known = new Map(byName);
  const wishes = names.map((name) => known.get(nameKey(name)));
  const kept = wishes.map((wish, seat) => (wishes.indexOf(wish) === seat ? wish : undefined));
  const taken = kept.filter((portrait) => portrait !== undefined);
  return kept.map((portrait) => {
    if (portrait !== undefined) return portrait;
    const dealt = dealPortrait(taken);
    taken.push(dealt);
    return dealt;
  });
}

export function rememberPortraits(names: string[], portraits: Portrait[]): void {
  const latest = names.map((name, seat): [string, Portrait] => [nameKey(name), portraits[seat] ?? 0]);
  const others = knownFaces.get().byName.filter(([key]) => !latest.some(([own]) => own === key));
  knownFaces.set({ byName: [...latest, ...others].slice(0, REMEMBERED) });
}
