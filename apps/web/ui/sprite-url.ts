import { BUILD } from "../network/build";

/** The sprite is cached for good, so its address changes with each build. */
export const SPRITE_URL = `/icons.svg?v=${BUILD}`;

/** Our own drawings: `portraits`, or a game's. */
export const artUrl = (sprite: string): string => `/art/${sprite}.svg?v=${BUILD}`;
