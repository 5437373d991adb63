import { type Draft, useDraft } from "@/storage/useDraft";
import { isTonight } from "../../roster/tonight";
import type { Game } from "./game";

export const useGame = (): Draft<Game | null> => useDraft<Game | null>("narrated", null);

export const isUnderWay = (game: Game | null): game is Game =>
  game !== null && !game.result && isTonight(game.startedAt);
