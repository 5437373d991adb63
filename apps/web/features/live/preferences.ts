import type { Timer } from "@nightkeeper/api";
import type { Level } from "@nightkeeper/bots/levels";
import type { Portrait } from "@nightkeeper/engine/core";
import { Preference } from "@/storage/preference";

/** What this device's player last called themselves, the face that they picked, and how they last played. */
export const player = new Preference<{
  name: string;
  timer: Timer;
  level: Level;
  signal: boolean;
  portrait?: Portrait;
}>("player", {
  name: "",
  timer: "standard",
  level: "normal",
  signal: true,
});
