import type { MafiaCompanion } from "@nightkeeper/engine/mafia";
import type { Companion } from "@/features/companion/useCompanion";

export const MODULE = "mafia/companion";

export interface TableProps {
  companion: Companion<MafiaCompanion>;
}
