import { BLOOD, both, CANDLE, circle, cloth, cut, gouge, ink, line, paper, repeat } from "./woodcut";

/** What lies behind the head, and what lies over it. */
export interface Worn {
  behind?: string;
  over: string;
}

const curls = (draw: (path: string) => string, ...centres: [number, number][]): string =>
  both(centres.map(([x, y]) => draw(circle(x, y, 5))).join(""));
const PARTED = "M50 21q-21 0-19 26q14-4 19-17q5 13 19 17q2-26-19-26Z";
const PARTING = both(gouge("M46 25q-3 10-11 15M41 25q-3 6-6 9"));

export const HAIR = {
  short: { over: both(ink("M33 46q-4-14 6-19q-1 10-6 19Z")) },
  swept: {
    over: `${ink("M32 46q-8-18 4-24q2-9 14-7q10-5 17 4q10 6 1 27l-4-13q-14 3-25-2Z")}${gouge("M39 25q8-7 18-5M44 28q10-5 20-2")}`,
  },
  bun: { behind: `${ink(circle(50, 15, 10))}${gouge("M44 14q5-7 12-1")}`, over: ink(PARTED) + PARTING },
  greyBun: {
    behind: paper(circle(50, 16, 9)),
    over: paper(PARTED) + both(line("M46 25q-3 10-11 15M41 25q-3 6-6 9", 0.8)),
  },
  long: {
    behind: `${ink("M50 19q-26 0-25 32q-1 14-8 24q12 12 33 6q21 6 33-6q-7-10-8-24q1-32-25-32Z")}${both(gouge("M29 52q0 14-5 22M33 64q0 7-2 13"))}`,
    over: ink(PARTED) + PARTING,
  },
  ringlets: {
    over: `${ink(PARTED)}${PARTING}${curls(ink, [29, 46], [28, 54], [29, 62])}${both(gouge(repeat([25, 46], [0, 8], 3, "q3 3 7 0")))}`,
  },
  braids: {
    over: `${paper(PARTED)}${curls(paper, [30, 54], [29, 62], [28, 70], [28, 78])}${both(cut(BLOOD, "M28 84l-6 6h12Z"))}`,
  },
  wig: {
    over: `${paper("M31 44q-6-28 19-28t19 28q-4-12-19-11q-15-1-19 11Z")}${curls(paper, [29, 42], [27, 51], [28, 60])}${line(repeat([40, 30], [5, 0], 5, "v-9"), 0.8)}`,
  },
  wild: {
    behind: `${paper("M34 56l-14-2l7-6l-13-7l12-3l-9-12l14 2l-2-14l12 8l8-14l7 14l14-9l-2 15l15-2l-9 12l12 3l-13 7l7 6l-14 2Z")}${both(line("M30 42l-7-1M33 33l-7-3M39 27l-4-6", 0.8))}`,
    over: "",
  },
  tonsure: {
    over: `${ink("M31 47q-3-12 2-17q17 6 34 0q5 5 2 17l-4-9q-15 3-30 0Z")}${gouge(repeat([38, 34], [4, 0], 7, "v3"), 0.7)}`,
  },
} satisfies Record<string, Worn>;

const KEPI = `${cloth("M33 34l-2-25q19-5 38 0l-2 25Z")}${ink("M30 34h40q-4 7-20 7t-20-7Z")}${cut(CANDLE, circle(50, 21, 4.5))}`;
const BICORNE = `${ink("M8 40q16-6 24-22q18-18 36 0q8 16 24 22q-22-6-42-5q-20-1-42 5Z")}${gouge("M20 34q11-5 16-15q14-12 28 0q5 10 16 15")}${cut(BLOOD, circle(61, 24, 5))}${paper(circle(61, 24, 1.8))}`;
const MITRE = "M33 36q-6-22 17-35q23 13 17 35Z";

export const HATS = {
  topHat: {
    over: `${ink("M34 32l-3-28q19-4 38 0l-3 28Z")}${cloth("M33.5 25h33v7h-33Z")}${ink("M20 30q30 7 60 0q-2 8-30 8t-30-8Z")}${gouge("M37 8l1.5 13M41 8l1 13")}`,
  },
  bowler: {
    over: `${ink("M33 33q0-21 17-21t17 21q8-1 10-3q0 8-27 8t-27-8q2 2 10 3Z")}${gouge("M38 27q1-9 7-11M34 31q16 3 32 0")}`,
  },
  straw: {
    over: `${cut(CANDLE, "M10 38q8-9 24-10q2-15 16-15t16 15q16 1 24 10q-20 1-40-2q-20 3-40 2Z")}${line("M34 28q16 4 32 0", 3)}${both(line(repeat([19, 35], [4, -0.3], 4, "l3-3"), 0.8))}`,
  },
  cap: {
    over: `${cloth("M30 35q-8-18 18-19q28-2 23 18Z")}${ink("M31 34q22-5 38 0q8 2 10 7q-24-7-48-3Z")}${line("M50 17q-10 4-12 15M50 17q9 4 11 14", 0.9)}`,
  },
  beret: {
    over: `${ink("M33 35q-20-6-6-16q22-12 44 0q12 12-4 16q-17-4-34 0ZM50 14l2-5")}${gouge("M30 23q10-7 22-6")}`,
  },
  liberty: {
    over: `${cut(BLOOD, "M32 37q-2-26 22-27q24 0 24 20q-6 3-11-3l1 10q-18-5-36 0Z")}${paper("M31 33q19-6 38 0v6q-19-6-38 0Z")}`,
  },
  toque: {
    over: `${paper("M34 35v-12q-14-4-8-14q5-7 13-3q11-9 22 0q8-4 13 3q6 10-8 14v12Z")}${line("M34 29h32M42 26v-11M50 26v-13M58 26v-11", 0.9)}`,
  },
  bonnet: {
    behind: `${cloth("M50 8q-32 0-29 38q2 20 19 26h20q17-6 19-26q3-38-29-38Z")}${paper("M50 15q-25 0-23 31q2 16 13 22h20q11-6 13-22q2-31-23-31Z")}${both(line("M29 36l5 3M33 26l5 5M41 19l3 6M28 47h5", 0.8))}`,
    over: both(cloth("M50 74l-12-3v12Z")),
  },
  scarf: {
    over: `${cut(BLOOD, "M31 43q-3-24 19-24t19 24q-14-13-38 0Z")}${cut(BLOOD, "M68 37l15-5l-3 10l5 11l-17-10Z")}${gouge("M40 28h.1M49 24h.1M58 27h.1M36 35h.1M49 31h.1M63 34h.1", 2.4)}`,
  },
  hood: {
    behind: `${cloth("M50 6q-32 20-29 56q2 14 29 22q27-8 29-22q3-36-29-56Z")}${ink("M50 19q-23 14-21 38q4 16 21 19q17-3 21-19q2-24-21-38Z")}`,
    over: ink("M50 19q-14 8-18 23q10-3 18-9q8 6 18 9q-4-15-18-23Z"),
  },
  plumed: {
    over: `${paper("M58 20q4-20 30-17q-2 6-8 6q3 5-6 7q0 6-14 8Z")}${ink("M12 42q4-14 20-16q2-14 17-14t17 12q14-2 20 4q-40 2-74 14Z")}${line("M61 20q8-12 20-14", 0.8)}${line("M33 27l32-4", 2.4, BLOOD)}`,
  },
  bicorne: { over: BICORNE },
  plumedBicorne: {
    over: `${paper("M22 28q-4-26 28-27q32 1 28 27Z")}${line(repeat([32, 14], [6, 0], 7, "v-6"), 0.8)}${BICORNE}`,
  },
  kepi: { over: KEPI },
  shako: {
    over: `${cut(BLOOD, "M50 10q-9-6 0-10q9 4 0 10Z")}${KEPI}${line("M32 13q18 22 36 0", 1.8, CANDLE)}`,
  },
  mitre: { over: `${paper(MITRE)}${line("M34 32h32M50 5v27", 4, CANDLE)}` },
  tallMitre: { over: `${cut(CANDLE, MITRE)}${line("M50 9v22M43 17h14M40 24h20", 2.6, BLOOD)}` },
  biretta: {
    over: `${ink("M33 35l-3-14l12-5l8 3l8-3l12 5l-3 14q-17-3-34 0Z")}${cut(BLOOD, circle(50, 14, 3.5))}${gouge("M50 22v9")}`,
  },
  skullcap: { over: cloth("M37 28q13-14 26 0q-13 3-26 0Z") },
  crown: {
    over: `${cut(CANDLE, "M33 33l-5-22l12 10l10-16l10 16l12-10l-5 22Z")}${cut(BLOOD, circle(50, 25, 2.6))}`,
  },
  coronet: {
    over: `${cut(CANDLE, "M36 26l-2-10l8 5l8-7l8 7l8-5l-2 10Z")}${paper(circle(34, 14, 2) + circle(50, 12, 2) + circle(66, 14, 2))}`,
  },
} satisfies Record<string, Worn>;

const SHOULDERS = "M8 101q2-20 22-23l12-4h16l12 4q20 3 22 23Z";
const FOLDS = repeat([71, 84], [3.2, 1.2], 6, "l-3 14");
const dark = `${ink(SHOULDERS)}${gouge(repeat([18, 90], [3.2, -2], 4, "l2 14"), 0.8)}`;
const dyed = cloth(SHOULDERS) + line(FOLDS, 0.9);
const SHIRT = paper("M40 72l10 29l10-29Z");

export const COATS = {
  cravat: `${dark}${SHIRT}${both(paper("M39 68l11 10l-9 3Z"))}${cloth("M46 77h8l2 12l-6 6l-6-6Z")}`,
  bowTie: `${dyed}${SHIRT}${both(ink("M50 79l-10-4v9Z") + line("M36 77l-3 10l14 13"))}`,
  uniform: `${dyed}${ink("M39 70h22v9h-22Z")}${both(cut(CANDLE, "M11 86q6-10 20-8l1 5q-10 0-13 9Z"))}${line("M50 85h.1M50 92h.1M50 99h.1", 3.6, CANDLE)}`,
  shawl: `${dyed}${both(paper("M42 74q2 10 8 14v13q-20-6-23-22Z") + line("M33 81q4 10 12 14", 0.8))}${cut(BLOOD, circle(50, 88, 3))}`,
  gown: `${paper(SHOULDERS)}${cloth("M6 101q2-19 18-19q8 11 26 13q18-2 26-13q16 0 18 19Z")}${line("M41 77q9 12 18 0", 2.8, BLOOD)}`,
  apron: `${dyed}${paper("M34 101v-13l-2-10h5l3 10h20l3-10h5l-2 10v13Z")}${cut(BLOOD, "M40 72l10 5l10-5l-10 13Z")}`,
  stripes: `${paper(SHOULDERS)}${line("M25 82q25 6 50 0M15 89q35 6 70 0M11 96q39 6 78 0", 3)}`,
  robe: `${dyed}${cloth("M32 76q18 10 36 0q0 13-18 14q-18-1-18-14Z")}${gouge("M50 91v9M46.5 94h7", 1.8)}`,
  bands: `${dark}${paper("M41 73h18v4h-3l1 13h-14l1-13h-3Z")}${line("M50 77v13", 1)}`,
  fur: `${dyed}${both(paper("M43 74q-20-3-25 10q10 14 30 17Z") + line("M28 83v3M37 81v3M38 91v3", 2))}`,
  ruff: `${dark}${paper("M28 76q4-9 22-5q18-4 22 5q0 10-22 11q-22-1-22-11Z")}${both(line("M40 75l-9 4M43 77l-6 6M48 78l-2 7", 0.9))}`,
};
