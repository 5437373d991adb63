import type { BLOODY_INN_REFUSALS } from "@nightkeeper/engine/bloody-inn";
import type { Translated } from "@/i18n/engine-codes";

export type EngineCode = Translated<"refusals", (typeof BLOODY_INN_REFUSALS)[number]>;
