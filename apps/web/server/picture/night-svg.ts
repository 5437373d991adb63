import type { Portrait } from "@nightkeeper/engine/core";
import { PORTRAIT_DRAWINGS } from "@/art/portraits";
import { BLOOD, CANDLE, INK, PAPER } from "@/art/woodcut";
import { PICTURE_SIZES, type PictureShape } from "@/features/night/picture-path";
import { colourOf } from "@/ui/Face";
import type { NightWords } from "./night-words";
import { text } from "./svg-text";

const MUTED = "#c2ad8d";
/** As many as have room for a name that can be read. */
const starsIn = (width: number): number => Math.max(4, Math.floor(width / 150));

function face(portrait: Portrait, x: number, y: number, radius: number): string {
  const { width = 100, height = 100, body = "" } = PORTRAIT_DRAWINGS[`portrait${portrait}`] ?? {};
  const size = radius * 2;
  return `<g transform="translate(${x - radius} ${y - radius}) scale(${size / width})" color="#6b4a2f" clip-path="url(#round)">
    <rect width="${width}" height="${height}" fill="${colourOf(portrait)}"/>${body}</g>`;
}

const crown = (x: number, y: number, size: number): string =>
  `<path transform="translate(${x} ${y}) scale(${size / 100})" fill="${CANDLE}" stroke="${INK}" stroke-width="4" stroke-linejoin="round" d="M-42 0l-8-52 29 22L0-66l21 36 29-22-8 52z"/>`;

const logo = (x: number, y: number, size: number): string =>
  `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 64})"><path fill="${PAPER}" d="M27 9a23 23 0 1 0 28 28A19.500 19.500 0 0 1 27 9Z"/>
   <path fill="${BLOOD}" d="M43 9c1 6 8 9 8 16a8 8 0 0 1-16 0c0-6 7-9 8-16Z"/><path fill="${CANDLE}" d="M43 20c1 3 3.500 4 3.500 7a3.500 3.500 0 0 1-7 0c0-3 2.500-4 3.500-7Z"/></g>`;

/** The winners, crowned, in a box of this width around `x`. With none, the logo stands there. */
function stars({ stars: all }: NightWords, x: number, y: number, width: number, largest: number): string {
  const shown = all.slice(0, starsIn(width));
  if (shown.length === 0) return logo(x, y, largest * 2);
  const step = Math.min(width / shown.length, largest * 2.3);
  const radius = step / 2.3;
  return shown
    .map(({ portrait }, index) => {
      const at = x + (index - (shown.length - 1) / 2) * step;
      const ring = `<circle cx="${at}" cy="${y}" r="${radius * 1.05}" fill="${CANDLE}"/>`;
      return ring + face(portrait, at, y, radius) + crown(at, y - radius * 0.88, radius * 0.75);
    })
    .join("");
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A parchment with a line for each game, or for as many as fit. */
function games({ games: all, more }: NightWords, { x, y, width, height }: Box): string {
  const most = Math.floor((height - 30) / 52);
  const lines =
    all.length > most
      ? [...all.slice(0, most - 1), { title: more(all.length - most + 1), outcome: "" }]
      : all;
  const step = Math.min(88, (height - 30) / lines.length);
  const top = y + (height - step * lines.length) / 2;
  const [size, inner] = [Math.min(42, step * 0.58, width / 17), width - 72];
  const rows = lines.map(({ title, outcome }, index) => {
    const base = top + step * (index + 0.5) + size * 0.35;
    const share = outcome.length > 8 ? 0.5 : 0.72;
    return (
      (index > 0
        ? `<path d="M${x + 36} ${top + step * index}h${inner}" stroke="#c9b182" stroke-width="2" stroke-dasharray="2 8" stroke-linecap="round"/>`
        : "") +
      text(title, x + 36, base, {
        size,
        width: inner * share - 16,
        fill: INK,
        anchor: "start",
        font: "title",
      }) +
      text(outcome, x + width - 36, base, {
        size: size * 0.85,
        width: inner * (1 - share),
        fill: "#8f1a17",
        anchor: "end",
      })
    );
  });
  return `<rect x="${x}" y="${top - 15}" width="${width}" height="${step * lines.length + 30}" rx="22" fill="#f2e5c8"/>${rows.join("")}`;
}

/** Everyone who played. Past one row's worth there is room only for their faces. */
function people({ people: all }: NightWords, y: number): string {
  const named = all.length <= 10;
  const shown = all.slice(0, 32);
  const across = Math.min(shown.length, 16);
  const step = Math.min(170, 940 / across);
  return shown
    .map(({ name, portrait, result }, index) => {
      const x = 540 + ((index % across) - (across - 1) / 2) * step;
      if (!named) return face(portrait, x, y + 10 + Math.floor(index / across) * step, step * 0.45);
      return (
        face(portrait, x, y, Math.min(46, step * 0.45)) +
        text(name, x, y + 82, { size: 29, width: step - 8, fill: colourOf(portrait) }) +
        text(result, x, y + 114, { size: 23, width: step - 8, fill: MUTED })
      );
    })
    .join("");
}

/** Each has an equal share of the line, so that a long name does not push the others off it. */
function starNames(
  { stars: all, more }: NightWords,
  x: number,
  y: number,
  width: number,
  size: number,
): string {
  const shown = all.slice(0, starsIn(width)).map(({ name }) => name);
  const step = shown.length > 1 ? Math.min(width / shown.length, size * 3.6) : width;
  const style = {
    size: shown.length > 1 ? step / 4.6 : size,
    width: step - 12,
    fill: CANDLE,
    font: "title",
  } as const;
  const rest =
    all.length > shown.length
      ? text(more(all.length - shown.length), x, y + 26, { ...style, size: 22, width, fill: MUTED })
      : "";
  return (
    shown
      .map((name, index) =>
        text(name, x + (index - (shown.length - 1) / 2) * step, y - (rest ? 12 : 0), style),
      )
      .join("") + rest
  );
}

const tall = (words: NightWords): string[] => [
  text(words.date, 540, 122, { size: 46, width: 900, fill: PAPER, font: "title" }),
  stars(words, 540, 350, 900, 120),
  text(words.headline, 540, 545, { size: 38, width: 900, fill: MUTED, font: "title" }),
  starNames(words, 540, 632, 900, 84),
  games(words, { x: 80, y: 672, width: 920, height: 356 }),
  people(words, 1106),
  logo(96, 1277, 42),
  text(words.brand, 124, 1288, { size: 30, width: 260, fill: PAPER, anchor: "start", font: "title" }),
  text(words.totals, 1000, 1287, { size: 26, width: 580, fill: MUTED, anchor: "end" }),
];

const wide = (words: NightWords): string[] => [
  stars(words, 290, 240, 450, 115),
  text(words.headline, 290, 430, { size: 32, width: 460, fill: MUTED, font: "title" }),
  starNames(words, 290, 500, 450, 64),
  text(words.date, 845, 105, { size: 36, width: 570, fill: PAPER, font: "title" }),
  games(words, { x: 555, y: 135, width: 580, height: 385 }),
  logo(82, 560, 38),
  text(words.brand, 108, 570, { size: 28, width: 260, fill: PAPER, anchor: "start", font: "title" }),
  text(words.totals, 1135, 569, { size: 25, width: 580, fill: MUTED, anchor: "end" }),
];

export function nightSvg(words: NightWords, shape: PictureShape): string {
  const { width, height } = PICTURE_SIZES[shape];
  const frame = (inset: number, stroke: number): string =>
    `<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" rx="${34 - inset}" fill="none" stroke="#8a6a35" stroke-width="${stroke}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <clipPath id="round"><circle cx="50" cy="50" r="50"/></clipPath>
    <radialGradient id="glow" cx="${shape === "tall" ? 0.5 : 0.25}" cy="${shape === "tall" ? 0.26 : 0.4}" r="0.5"><stop stop-color="#6b4018"/><stop offset="1" stop-color="#150f0b"/></radialGradient>
    <rect width="${width}" height="${height}" fill="url(#glow)"/>${frame(18, 4)}${frame(28, 1.5)}
    ${(shape === "tall" ? tall : wide)(words).join("")}</svg>`;
}
