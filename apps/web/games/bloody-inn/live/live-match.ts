import type { Seat } from "@nightkeeper/engine/core";
import type { ModuleTypes } from "@nightkeeper/engine/registry";
import type { Playing } from "@/features/live/useLiveTable";

export type LiveMatch = Playing<ModuleTypes["bloody-inn/digital"]>;

/** The seat that this device must decide for now, if any. */
export function actingSeat({ game }: LiveMatch): Seat | null {
  const actor = game.prompts.find(({ optional }) => !optional)?.actor;
  return typeof actor === "number" ? actor : null;
}
