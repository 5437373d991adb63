import { expect } from "vitest";
import { ascending, range, without } from "../../../core";
import { handOf } from "../digital/round";
import { deckWithout, FIELDS, POINT_VALUES, pointStack, STANDARD_MATCH } from "../index";

/** Some of those who have sat here, and at times a newcomer. */
const anyReseat = ({ between, some }, { players }) => ({
  type: "reseat",
  seated: some(range(players.length + 1), between(3, 6)),
});

function companionMove(roll, view, reseat = anyReseat) {
  const { between, oneIn, pick, some } = roll;
  const seat = () => pick(view.seated);
  const step = view.step.name;
  const mayReseat = step === "roles" || step === "betweenCases";
  if (oneIn(step === "over" ? 1 : mayReseat ? 3 : 8)) return { type: "undo" };
  if (oneIn(view.closedCases.length > 0 ? 15 : 80)) return { type: "stop" };
  if (oneIn(40)) return { type: "peek", seat: seat() };
  if (oneIn(30)) return { type: "notePoint", seat: seat(), card: between(0, 1), value: pick(POINT_VALUES) };
  if (mayReseat && oneIn(2)) return reseat(roll, view);
  const moves = {
    roles: [{ type: "namePolice", seat: seat() }],
    betweenCases: [{ type: "next" }, { type: "namePolice", seat: seat() }],
    count: [{ type: "count", killCards: between(0, 4), field: pick(FIELDS) }],
    accusation: [
      oneIn(2) ? { type: "holdBack" } : { type: "showRole", role: pick(["witness", "culprit"]) },
      ...range(3).map(() => ({ type: "accuse", suspect: seat(), evidence: 1 })),
    ],
    reveal: [{ type: "showRole", role: pick(["witness", "culprit"]) }],
    truth: [{ type: "tellTruth", culprit: seat(), missingEvidence: between(1, 2) }],
    gift: [{ type: "give", to: oneIn(4) ? null : seat() }],
    points: [
      { type: "revealPoints" },
      {
        type: "enterPoints",
        pointCards: view.players.map(({ pointCardCount }) => some(POINT_VALUES, pointCardCount)),
      },
    ],
  };
  return pick(moves[step] ?? [{ type: "next" }]);
}

const COMPANION = { ...STANDARD_MATCH, culpritSignals: false, pointCards: "real" };
const LAST_NIGHT = { ...STANDARD_MATCH, recap: true };

export const kit = {
  "last-night/companion": {
    options: [
      COMPANION,
      { ...COMPANION, pointCards: "app" },
      { ...COMPANION, shortMatch: true, roundLimit: "none" },
      { ...COMPANION, pointCards: "app", shortMatch: true, accuseAfterReveal: true },
    ],
    someMove: companionMove,
    expectSound({ present: { stack, players, options, seated } }) {
      expect([...stack, ...players.flatMap(({ pointCards }) => pointCards)]).toHaveLength(
        pointStack(options).length,
      );
      expect(seated.filter((seat) => !players[seat])).toEqual([]);
    },
  },
  "last-night/digital": {
    options: [
      LAST_NIGHT,
      { ...LAST_NIGHT, accuseAfterReveal: true, shortMatch: true, recap: false, roundLimit: 3 },
    ],
    expectSound(match) {
      expect(ascending([...match.stack, ...match.players.flatMap((player) => player.pointCards)])).toEqual(
        ascending(pointStack(match.options)),
      );
      const deck = deckWithout(match.case.missing, match.case.seated.length);
      for (const { holders } of match.case.rounds) {
        expect(
          without(
            deck,
            holders.flatMap(({ dealt }) => dealt),
          ),
        ).not.toBeNull();
        expect(without(deck, holders.flatMap(handOf))).not.toBeNull();
        expect(holders.filter((holder) => holder.drawn && handOf(holder).length !== 2)).toEqual([]);
      }
    },
  },
};
