import type { ModuleTypes } from "@nightkeeper/engine/registry";
import type { Playing } from "@/features/live/useLiveTable";
import type { Telling } from "../show/useNews";

export type LiveMatch = Playing<ModuleTypes["mafia/digital"]>;

export interface StepProps {
  live: LiveMatch;
  telling: Telling;
}

/** Whether the table waits for this viewer. */
export const isAsked = ({ game }: LiveMatch): boolean => game.prompts.some(({ optional }) => !optional);

export const isDark = ({ game: { view } }: LiveMatch): boolean =>
  view.step === "deal" || view.step === "night" || view.step === "dawn";
