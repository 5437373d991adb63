import type { Portrait } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { Drawing } from "./Drawing";

/** By portrait. Ink reads on each, and any few in a row are far apart. */
const COLOURS = [
  ...["#f0b64f", "#7fc4e8", "#f29aa8", "#93d39a", "#c6a8f0", "#e8e0cf", "#ff9459", "#5fd0c5"],
  ...["#e98ad9", "#c9d955", "#8f9ff5", "#d1a57c", "#f2766b", "#a9b8c0", "#5dbb74", "#fbe772"],
];

export const colourOf = (portrait: Portrait): string => COLOURS[portrait] ?? "#e8e0cf";

/** A portrait on its colour. It is decoration: a name goes with it. */
export function Face({ portrait, className }: { portrait: Portrait; className: string }): ReactNode {
  return (
    <Drawing
      sprite="portraits"
      name={`portrait${portrait}`}
      style={{ background: colourOf(portrait) }}
      className={`inline-block shrink-0 overflow-hidden rounded-full align-middle text-[#6b4a2f] ${className}`}
    />
  );
}
