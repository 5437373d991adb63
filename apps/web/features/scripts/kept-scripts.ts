import type { ListedScript } from "@nightkeeper/api";
import type { Refusal } from "@nightkeeper/engine/core";
import { Preference } from "@/storage/preference";

/** Its `version` is the server's that it was last in step with, or 0. */
export type KeptScript = ListedScript & {
  unsent?: boolean;
  /** Why the server will not take it. It works on this device all the same. */
  refusal?: Refusal;
};

/** A host's own scripts, for use with no network. Stored by users' browsers, so its format only ever grows. */
export const keptScripts = new Preference<{ list: KeptScript[]; device: string | null }>("scripts", {
  list: [],
  device: null,
});
