import { bust, type Sitter } from "./bust";
import type { Drawing } from "./woodcut";

/** In the order of their numbers. None looks like a role in a game. */
const SITTERS: Sitter[] = [
  {
    face: ["long", "sly", "long", "smirk"],
    coat: "cravat",
    hair: "short",
    hat: "topHat",
    beard: "handlebar",
  },
  { face: ["oval", "lashes", "small", "lips"], coat: "gown", hair: "ringlets", hat: "plumed" },
  { face: ["round", "merry", "round", "laugh"], coat: "apron", hair: "short", hat: "toque", detail: "blush" },
  { face: ["oval", "calm", "long", "level"], coat: "shawl", hair: "greyBun", detail: "spectacles" },
  {
    face: ["square", "stern", "round", "level"],
    coat: "stripes",
    hat: "liberty",
    beard: "dark",
    detail: "pipe",
  },
  {
    face: ["round", "wide", "small", "smile"],
    coat: "apron",
    hair: "braids",
    hat: "straw",
    detail: "freckles",
  },
  { face: ["long", "wide", "long", "gasp"], coat: "bowTie", hair: "wild", detail: "monocle" },
  { face: ["oval", "calm", "small", "lips"], coat: "ruff", hair: "bun", detail: "mask" },
  { face: ["long", "calm", "long", "smile"], coat: "bowTie", hair: "short", hat: "beret", beard: "goatee" },
  {
    face: ["oval", "lashes", "small", "smirk"],
    coat: "shawl",
    hair: "long",
    hat: "scarf",
    detail: "earrings",
  },
  { face: ["round", "stern", "round", "frown"], coat: "bands", hair: "wig", detail: "wrinkles" },
  {
    face: ["round", "merry", "small", "lips"],
    coat: "shawl",
    hair: "ringlets",
    hat: "bonnet",
    detail: "blush",
  },
  {
    face: ["square", "stern", "long", "smirk"],
    coat: "uniform",
    hat: "bicorne",
    beard: "chops",
    detail: "patch",
  },
  {
    face: ["round", "sly", "small", "laugh"],
    coat: "stripes",
    hair: "short",
    hat: "cap",
    detail: "freckles",
  },
  { face: ["oval", "shut", "round", "level"], coat: "fur", beard: "white" },
  { face: ["long", "lashes", "small", "lips"], coat: "fur", hair: "long", hat: "crown" },
];

export const PORTRAIT_DRAWINGS: Record<string, Drawing> = Object.fromEntries(
  SITTERS.map((sitter, portrait) => [`portrait${portrait}`, bust(sitter)]),
);
