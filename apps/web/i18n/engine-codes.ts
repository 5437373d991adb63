import type { BLOODY_INN_REFUSALS } from "@nightkeeper/engine/bloody-inn";
import type { TableRefusal } from "@nightkeeper/engine/core";
import type { CueId, LAST_NIGHT_REFUSALS } from "@nightkeeper/engine/last-night";
import type { Messages } from "next-intl";

type Translated<Namespace extends keyof Messages, Code extends keyof Messages[Namespace]> = Code;

/** The type check fails here when the engine has a code that the messages lack. */
export type EngineCode =
  | Translated<
      "refusals",
      TableRefusal | (typeof LAST_NIGHT_REFUSALS)[number] | (typeof BLOODY_INN_REFUSALS)[number]
    >
  | Translated<"cues", CueId>;
