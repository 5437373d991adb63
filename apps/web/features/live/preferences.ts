import type { Timer } from "@nightkeeper/api";
import type { Level } from "@nightkeeper/bots/levels";
import { Preference } from "@/storage/preference";
/** What this device's player last called themselves, and how they last played. */
export const player = new Preference<{ name: string; timer: Timer; level: Level }>("player", {
  name: "",
  timer: "standard",
  level: "normal",
});
