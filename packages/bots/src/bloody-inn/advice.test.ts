import {
  afterMove,
  bloodyInn,
  CARDS,
  faceOf,
  listMoves,
  STANDARD_INN,
  wealthOf,
} from "@nightkeeper/engine/bloody-inn";
import { clone, createRandom, playOut, range } from "@nightkeeper/engine/core";
import { expect, test } from "vitest";
import { seedOf } from "../../../engine/src/testing/seeds";
import { reasonFor } from "./advice";
import { instinct } from "./instinct";

function scoreIfAllPass(state, seat, move) {
  const copy = clone(state);
  bloodyInn.step(copy, seat, move);
  playOut(bloodyInn, copy, () => null);
  return copy.inn.result.standings.find((each) => each.seat === seat).score;
}

test("the reason for any legal action is true of that action", () => {
  const met = new Set();
  for (const number of range(8)) {
    const options = { ...STANDARD_INN, ruleSet: number % 2 ? "published" : "simplified" };
    const state = bloodyInn.setup(options, 2, seedOf(number));
    const random = createRandom(seedOf(number));
    playOut(bloodyInn, state, (view, seat) => {
      if (!view.asked.includes(seat)) return null;
      const isLast = view.season === 2 && view.deckSize === 0 && view.turn >= 2;
      for (const move of view.phase === "night" ? listMoves(view, seat) : []) {
        const { reason, francs } = reasonFor(view, seat, move);
        const [before, after] = [view, afterMove(view, seat, move, [])].map(({ players }) => players[seat]);
        const gain = () => scoreIfAllPass(state, seat, move) - scoreIfAllPass(state, seat, { type: "pass" });
        met.add(reason);
        if (isLast) expect(["finalCount", "noGain", "nothingBetter"]).toContain(reason);
        if (reason === "finalCount") expect(francs).toBe(gain());
        if (reason === "noGain") expect(gain()).toBeLessThanOrEqual(0);
        if (reason === "burialPays" || reason === "annexPays")
          expect(wealthOf(after) - wealthOf(before)).toBe(francs);
        if (reason === "annexRoom" || reason === "annexPlaces")
          expect(after.places).toBeGreaterThan(before.places);
        if (reason === "annexEffect") expect(CARDS[faceOf(move.targets[0]).name].effect).not.toEqual({});
      }
      return instinct(bloodyInn.resample(view, random).inn, seat);
    });
  }
  expect([...met]).toEqual(
    expect.arrayContaining([
      "finalCount",
      "noGain",
      "burialPays",
      "annexPays",
      "annexRoom",
      "annexEffect",
      "fewerCards",
    ]),
  );
});
