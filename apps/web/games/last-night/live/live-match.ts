import type { ModuleTypes } from "@nightkeeper/engine/registry";
import type { Playing } from "@/features/live/useLiveTable";

export type LiveMatch = Playing<ModuleTypes["last-night/digital"]>;
