import type { DigitalDefinition, GameDefinition, ModuleDefinition } from "../../core";
import { lastNightPhones } from "./companion/phones";
import { type LastNightCompanion, lastNightCompanion } from "./companion/rules";
import { PLAYERS } from "./components";
import { type LastNight, lastNight } from "./digital/rules";
import { companionHistory, type Details, details, digitalHistory } from "./history";
import { companionMove, companionOptions, digitalMove, digitalOptions } from "./schemas";

const companion: ModuleDefinition<LastNightCompanion, Details> = {
  rules: lastNightCompanion,
  options: companionOptions,
  move: companionMove,
  history: companionHistory,
  phones: lastNightPhones,
};

const digital: DigitalDefinition<LastNight, Details> = {
  rules: lastNight,
  options: digitalOptions,
  move: digitalMove,
  history: digitalHistory,
  stop: { type: "stop" },
};

export const definition = {
  id: "last-night",
  title: "I Know What You Did Last Night",
  players: PLAYERS,
  details,
  companions: { "last-night/companion": companion },
  digital: { "last-night/digital": digital },
} satisfies GameDefinition<"last-night", Details>;
