import type { ModuleTypes } from "@nightkeeper/engine/registry";
import type { Playing } from "@/features/live/useLiveTable";
import type { Telling } from "../show/useNews";

export type LiveMatch = Playing<ModuleTypes["mafia/digital"]>;

export interface StepProps {
  live: LiveMatch;
  telling: Telling;
}
