import { definition as bloodyInn } from "./bloody-inn/definition";
import { definition as lastNight } from "./last-night/definition";
import { definition as mafia } from "./mafia/definition";

/** Every game, in the order that screens list them. */
export const DEFINITIONS = [lastNight, bloodyInn, mafia];
