import { expect, test } from "vitest";
import { deckWithout, KILL } from "./digital/cards";

// Logs and snapshots hold these numbers, so none may change.
test("a kill card is 0, and an evidence card is its number", () => {
  expect(KILL).toBe(0);
  expect(deckWithout(4, 6)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 5, 6]);
});
