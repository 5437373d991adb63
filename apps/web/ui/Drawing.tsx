import type { CSSProperties, ReactNode } from "react";
import { artUrl } from "./sprite-url";

interface Props {
  sprite: string;
  name: string;
  className: string;
  style?: CSSProperties;
}

/** One of our own woodcuts. Its clothes take the colour of the text. */
export function Drawing({ sprite, name, ...look }: Props): ReactNode {
  return (
    <svg aria-hidden="true" {...look}>
      <use href={`${artUrl(sprite)}#${name}`} />
    </svg>
  );
}
