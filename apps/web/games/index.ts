import type { GameId, Merged } from "@nightkeeper/engine/catalogue";
import { manifest as bloodyInn } from "./bloody-inn/manifest";
import { manifest as lastNight } from "./last-night/manifest";
import { manifest as mafia } from "./mafia/manifest";

/** Every game of the engine, in the order that screens list them. */
export const MANIFESTS = {
  "last-night": lastNight,
  "bloody-inn": bloodyInn,
  mafia,
} satisfies { [Id in GameId]: { id: Id } };

export const GAMES = Object.values(MANIFESTS);

declare module "../ui/icon-set" {
  interface GamePictures extends Merged<(typeof MANIFESTS)[GameId]["pictures"]> {}
}
