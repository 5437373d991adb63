import { range } from "@nightkeeper/engine/core";
import { lastNight, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { expect, test } from "vitest";
import { seedOf } from "../../../engine/src/testing/seeds";
import { decide, paceOf } from "../index";
import { theories } from "./beliefs";

const atTestimony = (number) => {
  const match = lastNight.setup({ ...STANDARD_MATCH, recap: false }, 5, seedOf(number));
  lastNight.step(match, "clock", { type: "next" });
  for (const seat of range(5)) lastNight.step(match, seat, { type: "discard", cards: [] });
  return match;
};

test("the police suspects whoever claims the only evidence that it has not seen", () => {
  const match = atTestimony(1);
  const { police, culprit, missing } = match.case;
  lastNight.step(match, culprit, { type: "claim", claim: { kind: "saw", cards: [missing] } });
  const view = lastNight.view(match, police);
  view.own.rounds[0].drawn = range(5, 1).filter((card) => card !== missing);
  const [likeliest] = theories(view, police, true);
  expect(likeliest).toMatchObject({ culprit, missing });
  expect(likeliest.odds).toBeGreaterThan(0.8);
});

test("a culprit sometimes lies about the missing evidence, and like everyone names as many cards as it saw", () => {
  const lies = range(60).filter((number) => {
    const match = atTestimony(number);
    const claims = range(5).map(
      (seat) =>
        decide({
          module: "last-night/digital",
          level: "hard",
          seat,
          view: lastNight.view(match, seat),
          seed: seedOf(number),
          budget: { iterations: 1 },
        }).move.claim,
    );
    expect(claims.map(({ cards }) => cards.length)).toEqual([2, 2, 2, 2, 2]);
    return claims[match.case.culprit].cards.includes(match.case.missing);
  });
  expect(lies.length).toBeGreaterThan(10);
  expect(lies.length).toBeLessThan(50);
});

test("a bot's pace is the same whoever the culprit is", () => {
  const match = atTestimony(2);
  const paces = range(5)
    .filter((seat) => seat !== match.case.police)
    .map((culprit) => {
      const view = lastNight.view(
        { ...match, step: "culpritMove", case: { ...match.case, culprit } },
        "screen",
      );
      return JSON.stringify(range(5).map((seat) => paceOf("last-night/digital", view, seat)));
    });
  expect(new Set(paces).size).toBe(1);
});
