import { BLOOD, both, circle, gouge, INK, ink, line, PAPER, paper, repeat, wash } from "./woodcut";

// On a square of 100, with the eyes at 47 and the light from the left.

export const HEADS = {
  oval: "M33 42c0-25 34-25 34 0c1 15-6 29-17 29s-18-14-17-29Z",
  round: "M32 42c0-24 36-24 36 0c5 18-4 30-18 30s-23-12-18-30Z",
  long: "M34 40c0-23 32-23 32 0l-2 20l-9 13h-10l-9-13Z",
  square: "M33 40c0-22 34-22 34 0v21l-9 10h-16l-9-10Z",
};

export const SHADING = line(repeat([61, 41], [-0.25, 3.1], 8, "l4.5-2"), 0.8);

const pupil = (x: number, y: number, radius = 1.9): string => wash(INK, circle(x, y, radius));

export const EYES = {
  calm: both(line("M37.5 47q4.5-3.5 9 0") + pupil(42, 47.4) + line("M37 41.5q5-2.5 10-.5", 1.4)),
  stern: both(line("M38 46l8.5 1") + pupil(42.5, 48) + line("M36.5 40.5l11 3.5", 2.8)),
  sly: `${both(line("M37.5 46h9", 1.9) + line("M39 50h6", 0.7))}${pupil(44.5, 47.5)}${pupil(60.5, 47.5)}${line("M37 42.5h10M53 41q5-5 10-1", 1.9)}`,
  wide: both(line(circle(42, 47, 3.6), 1.2) + pupil(42.5, 47, 1.7) + line("M37 41q4-4 9-3", 1.4)),
  merry: both(line("M38 48q4-5 8 0", 2) + line("M37 41q5-3 9-1", 1.3)),
  lashes: both(line("M36 45l2 2q4-4 8.5 0", 2.1) + pupil(42.3, 47.6, 2.1) + line("M37 41q5-3.5 10-1", 1)),
  shut: both(line("M38 46.5q4 3.5 8 0", 1.8) + line("M37.5 42q4-2.5 9-2", 1.2)),
};

export const NOSES = {
  small: line("M51 50l1.5 5.5q-2 1.5-4.5.5", 1.3),
  long: line("M51 45l3.5 11.5q-3.5 2-7 .5", 1.5),
  round: line("M48 51q-4.5 6.5 2 6.5t2-6.5", 1.5),
};

export const MOUTHS = {
  level: line("M45 62.5h10") + line("M48 65.5h4", 0.9),
  smile: line("M43.5 61q6.5 5.5 13 0"),
  smirk: line("M45 63q7 1.5 11.5-3.5"),
  frown: line("M44.5 64q5.5-4 11 0"),
  lips: wash(BLOOD, "M44.5 62l3.5-2.5l2 1l2-1l3.5 2.5q-5.5 6-11 0Z"),
  laugh: `${ink("M44 60.5h12q-1 6-6 6t-6-6Z")}${gouge("M46 61.7h8", 1.4)}`,
  gasp: wash(INK, circle(50, 63, 2.7)),
};

export const BEARDS = {
  handlebar: both(wash(INK, "M50 57q-5-2-9 2q-4 2-6-3q-2 9 7 8q6-1 8-4Z")),
  walrus: both(paper("M50 57q-10-2-13 9q9 0 13-5Z") + line("M46 59l-4 4", 0.8)),
  goatee: both(wash(INK, "M50 58q-6-1-10 3q6 1 10-1Z")) + ink("M46.5 67h7l-3.5 12Z"),
  dark: `${ink("M33 50q3 10 9 8q8-3 16 0q6 2 9-8q4 26-17 32q-21-6-17-32Z")}${gouge(`M45 63q5 3 10 0${repeat([41, 68], [4.5, 0], 5, "v6")}`)}`,
  white: `${paper("M33 50q3 10 9 8q8-3 16 0q6 2 9-8q5 26-17 40q-22-14-17-40Z")}${line("M46 63h8")}${line("M39 63q0 8 4 13M45 68l2 13M50 69v16M55 68l-2 13M61 63q0 8-4 13", 0.9)}`,
  chops: both(ink("M33 42q-5 16 6 23q3-7-1-11Z")),
};

export const DETAILS = {
  spectacles: both(line(circle(42, 47.5, 5.7), 1.5)) + line("M47.5 47h5"),
  monocle: line(circle(58, 47.5, 6), 1.9) + line("M63 51q8 14 2 30", 0.9),
  patch: ink("M53 43h11q0 10-6 10t-5-10Z") + line("M35 35l32 13", 1.8),
  mask: `${ink("M29 40q10-3 21 2q11-5 21-2q-2 14-14 13l-7-3l-7 3q-12 1-14-13Z")}${both(wash(PAPER, "M37 46q5-3.5 10 1q-6 4-10-1Z") + pupil(42.5, 46.7, 1.6))}`,
  pipe: line("M54 63q8 1 11 8", 2.6) + ink("M64 66h9q1 11-5 11t-4-11Z") + line("M72 61q6-4 3-8t4-8", 1.3),
  freckles: both(line("M38 54h.1M41 55.5h.1M42 53h.1", 1.4)),
  blush: both(line(repeat([37, 57], [2.2, 0], 3, "l1.5-3.5"), 1, BLOOD)),
  wrinkles: both(line("M44 55q-4 3-3.5 8M38 51.5q3 2 6 0", 0.8)),
  earrings: both(paper(circle(31, 58, 2.5))),
};
