import type { Refusal } from "@nightkeeper/engine/core";

/** What companion tables need of the history's names: whoever has linked a host's name holds its seat at their tables. */
export interface NameLinks {
  /** The user who has linked each name, if anyone has. */
  holdersOf(table: NamesAtTable): Promise<(string | null)[]>;
  /** Links one of a table's names. With `newOnly`, not one that has matches already. */
  take(userId: string, table: NamesAtTable, name: string, newOnly: boolean): Promise<Refusal | null>;
  free(ownerId: string, name: string, typedAt: Date): Promise<void>;
}

export interface NamesAtTable {
  ownerId: string;
  names: string[];
  /** Its names mean whom they meant then, whoever has been renamed since. */
  createdAt: Date;
}
