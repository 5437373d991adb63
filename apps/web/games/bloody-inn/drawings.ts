import type { CardName } from "@nightkeeper/engine/bloody-inn";
import { bust, type Sitter } from "../../art/bust";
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

const GUESTS: Record<CardName, Sitter> = {
  cultivator: { face: ["long", "calm", "long", "smile"], coat: "apron", hat: "straw", beard: "goatee" },
  mechanic: {
    face: ["square", "wide", "round", "level"],
    coat: "apron",
    hair: "short",
    hat: "cap",
    detail: "spectacles",
  },
  distiller: { face: ["round", "merry", "round", "laugh"], coat: "apron", hair: "wild", detail: "blush" },
  gardener: { face: ["oval", "lashes", "small", "smile"], coat: "apron", hair: "braids", hat: "scarf" },
  landscaper: {
    face: ["long", "sly", "long", "level"],
    coat: "bowTie",
    hair: "short",
    hat: "beret",
    beard: "handlebar",
  },
  butcher: { face: ["round", "stern", "round", "frown"], coat: "apron", beard: "dark" },
  newsboy: {
    face: ["round", "wide", "small", "gasp"],
    coat: "bowTie",
    hair: "short",
    hat: "cap",
    detail: "freckles",
  },
  representative: { face: ["long", "sly", "long", "laugh"], coat: "bowTie", hair: "short", hat: "bowler" },
  concierge: { face: ["oval", "stern", "long", "level"], coat: "shawl", hair: "greyBun", detail: "wrinkles" },
  grocer: { face: ["round", "merry", "small", "lips"], coat: "shawl", hair: "ringlets", hat: "bonnet" },
  shopkeeper: {
    face: ["oval", "calm", "long", "smirk"],
    coat: "bowTie",
    hair: "swept",
    detail: "spectacles",
  },
  brewer: { face: ["round", "merry", "round", "level"], coat: "apron", hat: "liberty", beard: "walrus" },
  novice: { face: ["oval", "shut", "small", "smile"], coat: "robe", hat: "hood" },
  monk: { face: ["round", "calm", "round", "smile"], coat: "robe", hair: "tonsure" },
  abbot: { face: ["oval", "shut", "long", "level"], coat: "robe", hat: "skullcap", beard: "white" },
  priest: { face: ["long", "stern", "long", "frown"], coat: "bands", hair: "short", hat: "biretta" },
  archbishop: { face: ["long", "sly", "long", "level"], coat: "fur", hat: "tallMitre", beard: "white" },
  bishop: { face: ["round", "calm", "round", "level"], coat: "robe", hair: "short", hat: "mitre" },
  baron: { face: ["round", "stern", "round", "level"], coat: "cravat", hat: "topHat", beard: "walrus" },
  viscount: { face: ["oval", "sly", "small", "smirk"], coat: "cravat", hair: "swept", beard: "chops" },
  count: {
    face: ["long", "stern", "long", "smirk"],
    coat: "ruff",
    hair: "long",
    hat: "plumed",
    beard: "goatee",
  },
  duke: {
    face: ["square", "calm", "long", "level"],
    coat: "fur",
    hair: "swept",
    hat: "coronet",
    detail: "monocle",
  },
  prince: { face: ["oval", "calm", "small", "smile"], coat: "fur", hair: "ringlets", hat: "crown" },
  marquis: { face: ["long", "shut", "long", "lips"], coat: "fur", hair: "wig", detail: "blush" },
  peacekeeper: { face: ["round", "wide", "round", "level"], coat: "uniform", hair: "short", hat: "kepi" },
  brigadier: {
    face: ["square", "stern", "long", "level"],
    coat: "uniform",
    hat: "shako",
    beard: "handlebar",
  },
  brigadierChief: { face: ["long", "sly", "long", "frown"], coat: "uniform", hat: "bicorne", beard: "chops" },
  major: {
    face: ["square", "stern", "round", "level"],
    coat: "uniform",
    hat: "plumedBicorne",
    beard: "walrus",
  },
  peasant: {
    face: ["round", "calm", "round", "smile"],
    coat: "stripes",
    hair: "short",
    hat: "straw",
    detail: "pipe",
  },
};

const NIGHT = "#3a2614";
const windows = (x: number, y: number, count: number): string =>
  cut(CANDLE, repeat([x, y], [21, 0], count, "h10v13h-10Z")) +
  line(repeat([x + 5, y], [21, 0], count, "v13m-5-7h10"), 1);

/** The inn at night, with its yard. */
const COVER = outlined(
  wash(NIGHT, "M0 0h360v120H0Z"),
  line(repeat([0, 4], [0, 5], 15, "h360"), 1.1),
  cut(PAPER, circle(292, 36, 21)),
  line(repeat([298, 24], [-1, 4], 8, "h9"), 0.8),
  ink("M0 76l34-36l22 20l30-28l50 44h100l34-22l26 16l30-26l34 26v50H0Z"),
  gouge(
    `${repeat([33, 46], [-4, 5], 5, "l3 9")}${repeat([85, 38], [-4, 4], 5, "l3 9")}${repeat([325, 50], [-4, 4], 4, "l3 8")}`,
    0.8,
  ),
  gouge("M213 16q-7-6 2-9t4-8", 2),
  ink("M207 34v-17h12v17Z"),
  paper("M124 52h112v54H124Z"),
  cut(BLOOD, "M114 54l20-30h92l20 30Z"),
  line(`M130 32h100M125 39h110M120 46h120${repeat([140, 24], [10, 0], 9, "v30")}`, 0.8),
  line("M124 79h112M124 79l12 27M236 79l-12 27", 2.2),
  windows(133, 60, 5),
  windows(145, 85, 1),
  windows(206, 85, 1),
  cut(CANDLE, "M170 106v-14q10-15 20 0v14Z"),
  ink("M176 106l2-11h4l2 11ZM178 93v-5h4v5ZM176 93h8"),
  line("M124 60h-25M104 60v5M117 60v5", 1.6, PAPER),
  paper("M100 65h21v17h-21Z"),
  wash(BLOOD, "M110.5 67q9 11 0 13q-9-2 0-13Z"),
  ink("M0 106h360v14H0Z"),
  wash(CANDLE, "M170 107h20l18 13h-56Z"),
  gouge(`${repeat([8, 111], [17, 0], 8, "h9")}${repeat([222, 113], [17, 0], 8, "h9")}`, 0.8),
  paper("M256 107v-13q7-10 14 0v13ZM283 107v-12h-5v-4h5v-5h4v5h5v4h-5v12Z"),
  line("M263 94v8M260 97h6", 1),
  gouge("M310 100l8-24M315 75l6 2", 2),
  paper("M305 97l9 3l-3 8h-8Z"),
  gouge("M52 106v-22l-10-12M52 90l12-14l8-2M52 84l2-14M45 76l-9-1", 1.8),
);

export const DRAWINGS: Record<"cover" | (string & {}), Drawing> = {
  cover: { width: 360, height: 120, fills: true, body: COVER },
  ...Object.fromEntries(Object.entries(GUESTS).map(([name, sitter]) => [name, bust(sitter)])),
};
