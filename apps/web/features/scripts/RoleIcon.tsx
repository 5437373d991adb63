import type { GameScript, Role } from "@nightkeeper/engine/scripts";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { ROLE_PICTURES } from "@/ui/icon-set";

type Picture = keyof typeof ROLE_PICTURES;

// `Object.keys` forgets the type of the keys.
export const PICTURES = Object.keys(ROLE_PICTURES) as Picture[];

const SIDE_COLOURS = ["#8fc1ee", "#ff9484", "#edbb5f", "#9fd59a", "#d3a6f0", "#7fd8d0", "#f2a6c8", "#f2e5c8"];

/** By a side's place in its script. */
export const colourOfSide = (side: number): string => SIDE_COLOURS[side] ?? "inherit";
export const sideOf = ({ sides }: GameScript, role: Role): number =>
  sides.findIndex(({ id }) => id === role.side);

interface Props {
  picture: string;
  /** Without it, it takes the colour of the text. */
  side?: number | undefined;
  className?: string;
}

/** A script from a later version may name a picture that we lack. */
export function RoleIcon({ picture, side, className = "" }: Props): ReactNode {
  return (
    <span
      style={side === undefined ? {} : { color: colourOfSide(side) }}
      className={`inline-flex shrink-0 ${className}`}
    >
      <Icon name={PICTURES.find((each) => each === picture) ?? "villager"} />
    </span>
  );
}
