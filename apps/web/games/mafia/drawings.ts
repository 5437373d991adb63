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

/** Shoulders, and a head that is bowed onto them. */
const sleeper = (x: number): string =>
  ink(`M${x - 17} 104q0-24 17-24q17 0 17 24Z`) +
  cut(PAPER, circle(x, 86, 9.5)) +
  ink(`M${x - 9.5} 87a9.5 9.5 0 1 1 19 0q-9.5-5-19 0Z`) +
  line(`M${x - 6} 90q2 2 4 0M${x + 2} 90q2 2 4 0`, 0.9) +
  gouge(`M${x - 13} 100q0-7 2-10M${x + 13} 100q0-7-2-10`, 0.8);

/** One who has looked up, with eyes to the left or to the right. */
const waker = (x: number, glance: number): string =>
  ink(`M${x - 21} 104q0-36 21-36q21 0 21 36Z`) +
  paper(`M${x - 6} 69l6 17l6-17Z`) +
  cut(BLOOD, `M${x - 2} 72h4l1 9l-3 5l-3-5Z`) +
  ink(circle(x, 56, 12)) +
  wash(PAPER, `M${x - 9} 55l7 1q-3 5-7-1M${x + 9} 55l-7 1q3 5 7-1`) +
  wash(BLOOD, circle(x - 5 + glance, 56.6, 1.2) + circle(x + 5 + glance, 56.6, 1.2)) +
  ink(`M${x - 20} 50q20-7 40 0q-20 3-40 0M${x - 11} 47l2-14q9 4 18 0l2 14Z`) +
  line(`M${x - 10} 44q10-2 20 0`, 2.6, BLOOD);

/** Every head is down but two. */
const COVER = outlined(
  wash(NIGHT, "M0 0h360v120H0Z"),
  line(repeat([0, 4], [0, 5], 20, "h360"), 1.1),
  cut(PAPER, circle(180, 58, 52)),
  line(repeat([196, 14], [3.5, 3.5], 6, "h7"), 0.8),
  ink("M0 80V44l18-16l18 16v8h14V36l14-14l14 14v14h18l14 12v18Z"),
  ink("M250 80V60l14-12h14V30l8-22l8 22v20h14l16-16l16 16h20v30Z"),
  cut(CANDLE, "M13 48h10v12H13ZM59 40h10v12H59ZM282 34h8v10h-8ZM319 52h10v12h-10Z"),
  ...[24, 66, 108, 252, 294, 336].map(sleeper),
  waker(157, 1.4),
  waker(203, -1.4),
  cut("#6b4a2f", "M-2 102h364v20H-2Z"),
  line(`${repeat([6, 109], [46, 0], 8, "h30")}${repeat([26, 115], [46, 0], 8, "h26")}`, 0.8),
  paper("M177 106V94h6v12Z"),
  cut(CANDLE, "M180 93q-5-4 0-11q5 7 0 11Z"),
);

export const DRAWINGS: Record<"cover" | (string & {}), Drawing> = {
  cover: { width: 360, height: 120, fills: true, body: COVER },
};
