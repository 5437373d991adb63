import type { GameScript } from "../format";
import { avalon, resistance } from "./quest-games";
import { werewolf } from "./werewolf";

/** By the ids that their addresses use. They are data like any host's, so a copy can do all that they do. */
export const BUILT_IN_SCRIPTS = { avalon, resistance, werewolf } satisfies Record<string, GameScript>;
