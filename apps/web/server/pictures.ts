import { GAMES } from "../games";
import { ROLE_PICTURES, SHARED_PICTURES } from "../ui/icon-set";
import { joinUnique } from "./join-unique";

export const PICTURES: Record<string, string> = joinUnique(
  { ...SHARED_PICTURES, ...ROLE_PICTURES },
  GAMES.map(({ pictures }) => pictures),
);
