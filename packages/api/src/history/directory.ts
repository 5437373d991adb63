import { freeName, nameKey, shortName } from "@nightkeeper/engine/core";

/** A person or a game in a host's history. */
export interface Named {
  id: string;
  name: string;
  nameKey: string;
  aliases: unknown;
  mergedInto: string | null;
}

/** A name's key is in lower case, so the capitals that begin another app's id keep the two apart. */
export const aliasesOf = ({ aliases }: Pick<Named, "aliases">): string[] =>
  Array.isArray(aliases) ? aliases : [];

export const withAliases = (entry: Pick<Named, "aliases">, ...more: string[]): string[] => [
  ...new Set([...aliasesOf(entry), ...more]),
];

/** Finds a host's people or games by name or by another app's id, and follows merges. */
export class Directory<Entry extends Named> {
  readonly #byId = new Map<string, Entry>();
  readonly #byName = new Map<string, Entry>();
  readonly #byAlias = new Map<string, Entry>();

  constructor(entries: Entry[]) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): Entry {
    this.#byId.set(entry.id, entry);
    this.#byName.set(entry.nameKey, entry);
    for (const alias of aliasesOf(entry)) this.#byAlias.set(alias, entry);
    return entry;
  }

  get all(): Entry[] {
    return [...this.#byId.values()];
  }

  get size(): number {
    return this.#byId.size;
  }

  byId(id: string | null): Entry | undefined {
    return this.#byId.get(id ?? "");
  }

  byAlias(alias: string): Entry | undefined {
    return this.#byAlias.get(alias);
  }

  /** The entry that bears the name, or whose name a table has had to shorten to it. */
  named(name: string): Entry | undefined {
    const key = nameKey(name);
    const found = this.#byName.get(key);
    if (found || !name.includes("…")) return found;
    return this.all.find((entry) => nameKey(shortName(entry.name)) === key);
  }

  /** What an entry has been merged into, or itself. */
  rootOf(entry: Entry): Entry {
    const into = this.byId(entry.mergedInto);
    return into ? this.rootOf(into) : entry;
  }

  freeName(name: string, except?: Entry): string {
    return freeName(name, (key) => (this.#byName.get(key) ?? except) !== except);
  }
}
