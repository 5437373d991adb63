import type { ModuleTypes } from "@nightkeeper/engine/registry";
import type { Playing } from "@/features/live/useLiveTable";

export type LiveMatch = Playing<ModuleTypes["last-night/digital"]>;

/** Whether the table waits for this viewer. */
export const isAsked = ({ game }: LiveMatch): boolean => game.prompts.some(({ optional }) => !optional);
