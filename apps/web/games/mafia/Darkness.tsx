import type { ReactNode } from "react";

/** The colours of a screen at night: as dim as can still be read. */
export const NIGHT_COLOURS =
  "text-[#7d7468] [--color-candle:#7d7468] [--color-ember:#7d7468] [--color-muted:#7d7468]";

/** Puts out the light behind a table's frame. */
export function Darkness(): ReactNode {
  return <div data-night className="fixed inset-0 -z-10 bg-black" />;
}
