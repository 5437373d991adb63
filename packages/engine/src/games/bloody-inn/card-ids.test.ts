import { expect, test } from "vitest";
import { faceOf } from "./cards";

// Logs and snapshots hold these numbers. A new card takes a new one, and none of these may change.
const INN_CARDS = {
  cultivator: [0, 1, 2, 3],
  mechanic: [4, 5, 6, 7],
  distiller: [8, 9, 10],
  gardener: [11],
  landscaper: [12],
  butcher: [13],
  newsboy: [14, 15, 16, 17],
  representative: [18, 19, 20, 21],
  concierge: [22, 23, 24],
  grocer: [25],
  shopkeeper: [26],
  brewer: [27],
  novice: [28, 29, 30, 31],
  monk: [32, 33, 34, 35],
  abbot: [36, 37, 38],
  priest: [39],
  archbishop: [40],
  bishop: [41],
  baron: [42, 43, 44, 45],
  viscount: [46, 47, 48, 49],
  count: [50, 51, 52],
  duke: [53],
  prince: [54],
  marquis: [55],
  peacekeeper: [56, 57, 58, 59],
  brigadier: [60, 61, 62, 63],
  brigadierChief: [64, 65, 66],
  major: [67, 68, 69],
  peasant: [70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81],
};

test("every card of The Bloody Inn keeps its id", () => {
  const found = {};
  for (let card = 0; faceOf(card); card++)
    found[faceOf(card).name] = [...(found[faceOf(card).name] ?? []), card];
  expect(found).toEqual(INN_CARDS);
});
