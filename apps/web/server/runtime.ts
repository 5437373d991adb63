import type { Services } from "@nightkeeper/api";
import type { Settings } from "@nightkeeper/api/settings";
import type { Png } from "./picture/draw-picture";

export interface Runtime {
  settings: Settings;
  services: Services;
  /** Turns an SVG into a PNG. */
  drawPicture(svg: string): Promise<Png>;
}

// Next loads its own copy of each module, so the global object is all that it shares with the server.
const shared = globalThis as { nightkeeper?: Runtime };

export function provideRuntime(runtime: Runtime): void {
  shared.nightkeeper = runtime;
}

export function getRuntime(): Runtime {
  if (!shared.nightkeeper)
    throw new Error("Nightkeeper runs on its own server: use `npm start` or `npm run dev`.");
  return shared.nightkeeper;
}
