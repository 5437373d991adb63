import {
  BLOOD,
  CANDLE,
  circle,
  cut,
  type Drawing,
  gouge,
  ink,
  line,
  outlined,
  PAPER,
  paper,
  repeat,
  wash,
} from "../../art/woodcut";

const NIGHT = "#3a2614";

const watcher = (x: number, y: number): string =>
  cut(CANDLE, `M${x} ${y}h14v18h-14Z`) + ink(`${circle(x + 7, y + 8, 2.2)}M${x + 3} ${y + 18}q4-9 8 0Z`);

/** Someone makes off with a letter, and the street has seen it. */
const COVER = outlined(
  wash(NIGHT, "M0 0h360v120H0Z"),
  line(repeat([0, 4], [0, 5], 20, "h360"), 1.1),
  cut(PAPER, circle(180, 56, 47)),
  line(repeat([206, 26], [1.5, 4], 6, "h8") + repeat([214, 52], [-1, 4], 8, "h11"), 0.8),
  ink("M0 104V36l20-18l20 18v8h8V30h7v14h11l16-20l18 20v22h16v38Z"),
  ink("M246 104V62h14V40l18-20l18 20v8h14V28h7v10l16-16l27 22v60Z"),
  gouge("M3 38l17-15l17 15M68 46l14-17l15 17M263 42l15-17l15 17M320 40l13-13l24 19", 0.9),
  watcher(13, 46),
  watcher(75, 52),
  watcher(271, 48),
  watcher(326, 52),
  gouge(`${repeat([10, 76], [20, 0], 5, "h9v14h-9Z")}${repeat([272, 78], [20, 0], 4, "h9v14h-9Z")}`, 0.8),
  ink("M0 102h360v18H0Z"),
  gouge(`${repeat([4, 108], [14, 0], 26, "q4-3 9 0")}${repeat([11, 115], [14, 0], 25, "q4-3 9 0")}`, 0.7),
  cut(BLOOD, "M182 44q-18 2-44 26q10 2 12 9q8-3 13 4q10-5 22-3Z"),
  ink(
    "M180 44h11l6 11l12 4l-1 4l-16-3l-1 14l11 11l-1 15l6 2h-11l-1-14l-11-8l-9 12l-14 3l-2 5l-3-9l15-5l6-14Z",
  ),
  ink(`${circle(188, 38, 5)}M179 32l19 3M183 32l2-14l12 2l-3 14Z`),
  gouge("M190 38h2", 1.4),
  paper("M207 50l16 3l-2 11l-16-3Z"),
  line("M207 50l7 7l9-4", 0.9),
  wash(BLOOD, circle(214, 57, 2.2)),
  gouge("M238 102V60", 2),
  cut(CANDLE, "M233 60l-3-14h16l-3 14Z"),
  paper("M229 46l9-7l9 7Z"),
);

export const DRAWINGS: Record<"cover" | (string & {}), Drawing> = {
  cover: { width: 360, height: 120, fills: true, body: COVER },
};
