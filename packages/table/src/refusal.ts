import { type Refusal, refuse as refuseAnything, type TableRefusal } from "@nightkeeper/engine/core";

/** Takes only the codes that screens have a sentence for. */
export const refuse: (code: TableRefusal, figures?: Record<string, number>) => Refusal = refuseAnything;
