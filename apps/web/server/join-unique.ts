import type { Merged } from "@nightkeeper/engine/catalogue";

/** Adds the games' entries to the shared ones. Throws if a name is taken, since one would replace the other unseen. */
export function joinUnique<Shared extends object, Own extends object>(
  shared: Shared,
  own: Own[],
): Shared & Merged<Own> {
  const names = [shared, ...own].flatMap(Object.keys);
  const taken = names.find((name, index) => names.indexOf(name) < index);
  if (taken)
    throw new Error(`A game uses the name "${taken}", which another game or the shared screens have.`);
  return Object.assign({}, shared, ...own);
}
