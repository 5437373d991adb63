import { PORTRAIT_DRAWINGS } from "../art/portraits";
import type { Drawing } from "../art/woodcut";
import { GAMES } from "../games";

/** Our own drawings, in one sprite for the portraits and one for each game, so that a page loads only those it shows. */
export const ART: Record<string, Record<string, Drawing>> = {
  portraits: PORTRAIT_DRAWINGS,
  ...Object.fromEntries(GAMES.map(({ id, drawings }) => [id, drawings])),
};

export function spriteOf(drawings: Record<string, Drawing>): string {
  const symbols = Object.entries(drawings).map(
    ([id, { width, height, fills, body }]) =>
      `<symbol id="${id}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="${fills ? "xMidYMid slice" : "xMidYMax"}">${body}</symbol>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`;
}
