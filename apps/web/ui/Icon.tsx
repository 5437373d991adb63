import type { ReactNode } from "react";
import type { IconName } from "./icon-set";
import { SPRITE_URL } from "./sprite-url";

export function Icon({ name, className = "" }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg aria-hidden="true" width="1.2em" height="1.2em" className={`inline-block shrink-0 ${className}`}>
      <use href={`${SPRITE_URL}#${name}`} />
    </svg>
  );
}
