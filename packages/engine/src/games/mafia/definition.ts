import type { DigitalDefinition, GameDefinition, ModuleDefinition } from "../../core";
import { type MafiaCompanion, mafiaCompanion } from "./companion/rules";
import { type Mafia, mafia } from "./digital/rules";
import { companionHistory, type Details, details, digitalHistory } from "./history";
import { PLAYERS } from "./line-up";
import { companionMove, companionOptions, digitalMove, digitalOptions } from "./schemas";

const companion: ModuleDefinition<MafiaCompanion, Details> = {
  rules: mafiaCompanion,
  options: companionOptions,
  move: companionMove,
  history: companionHistory,
};

const digital: DigitalDefinition<Mafia, Details> = {
  rules: mafia,
  options: digitalOptions,
  move: digitalMove,
  history: digitalHistory,
};

export const definition = {
  id: "mafia",
  title: "Mafia",
  players: PLAYERS,
  bySides: true,
  details,
  companions: { "mafia/companion": companion },
  digital: { "mafia/digital": digital },
} satisfies GameDefinition<"mafia", Details>;
