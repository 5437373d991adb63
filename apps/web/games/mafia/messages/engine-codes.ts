import type { CueId, MAFIA_REFUSALS } from "@nightkeeper/engine/mafia";
import type { Translated } from "@/i18n/engine-codes";

export type EngineCode = Translated<"refusals", (typeof MAFIA_REFUSALS)[number]> | Translated<"cues", CueId>;
