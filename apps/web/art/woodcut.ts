// The strokes that our own pictures are cut with. Each gives SVG text, which the build puts into sprites.
// They use no gradient, pattern or clip, as not every browser follows those into a sprite.

export const INK = "#1d120a";
export const PAPER = "#f8efd9";
export const BLOOD = "#b3231e";
export const CANDLE = "#edbb5f";

export interface Drawing {
  width: number;
  height: number;
  /** It is cropped to fill its box, and not shrunk to fit. */
  fills?: boolean;
  body: string;
}

/** A shape with an outline. */
export const cut = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;
export const ink = (path: string): string => cut(INK, path);
export const paper = (path: string): string => cut(PAPER, path);
/** In the colour of the text around it. */
export const cloth = (path: string): string => cut("currentColor", path);

/** A shape with none. */
export const wash = (fill: string, path: string): string =>
  `<path fill="${fill}" stroke="none" d="${path}"/>`;

export const line = (path: string, width = 1.6, colour = INK): string =>
  `<path stroke="${colour}" stroke-width="${width}" d="${path}"/>`;
/** A gouge in a dark shape. */
export const gouge = (path: string, width = 1.1): string => line(path, width, PAPER);

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** The same relative stroke so many times, each a step on from the last. */
export function repeat(
  [x, y]: [number, number],
  [across, down]: [number, number],
  times: number,
  stroke: string,
): string {
  const round = (value: number): number => Math.round(value * 10) / 10;
  return Array.from(
    { length: times },
    (_, step) => `M${round(x + step * across)} ${round(y + step * down)}${stroke}`,
  ).join("");
}

/** With its mirror image across the middle of a bust. */
export const both = (left: string): string => `${left}<g transform="matrix(-1 0 0 1 100 0)">${left}</g>`;

export const outlined = (...parts: string[]): string =>
  `<g fill="none" stroke="${INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</g>`;
