import type { CueId, LAST_NIGHT_REFUSALS } from "@nightkeeper/engine/last-night";
import type { Translated } from "@/i18n/engine-codes";

export type EngineCode =
  Translated<"refusals", (typeof LAST_NIGHT_REFUSALS)[number]> | Translated<"cues", CueId>;
