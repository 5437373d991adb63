import { GAMES } from "../games";
import { SHARED_PICTURES } from "../ui/icon-set";
import { joinUnique } from "./join-unique";

export const PICTURES: Record<string, string> = joinUnique(
  SHARED_PICTURES,
  GAMES.map(({ pictures }) => pictures),
);
