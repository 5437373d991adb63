import { describe, expect, test } from "vitest";
import { clone, isRefusal } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { evidenceSeen, KILL, lastNight, STANDARD_MATCH } from "..";

const [ARI, BO, CHO, DAN, EUN] = [0, 1, 2, 3, 4];

/** Ari is the police and Dan the culprit, and evidence 5 is missing. */
function table(options = {}, eliminated = []) {
  const match = lastNight.setup({ ...STANDARD_MATCH, recap: true, ...options }, 5, seedOf(1));
  Object.assign(match.case, { police: ARI, culprit: DAN, missing: 5, eliminated });
  const play = (actor, move) => {
    const outcome = lastNight.step(match, actor, move);
    if (isRefusal(outcome)) throw new Error(outcome.refused);
  };
  const holders = () => match.case.rounds.at(-1).holders;
  const timeOut = () => {
    for (const { actor, defaultMove } of lastNight.prompts(match).filter(({ optional }) => !optional))
      play(actor, defaultMove);
  };
  timeOut();
  return {
    match,
    play,
    holders,
    timeOut,
    view: (viewer) => lastNight.view(match, viewer),
    refusalOf: (actor, move) => lastNight.step(clone(match), actor, move).refused,
    /** Plays a round up to the accusation, with a pile of so many kill cards. */
    round(killCards, field) {
      timeOut();
      timeOut();
      for (const [index, holder] of holders().entries())
        holder.placed = index < killCards ? KILL : 1 + (index % 4);
      if (field) play(DAN, { type: "tap", field });
      timeOut();
      return match.case.rounds.at(-1).count;
    },
  };
}

const outcomeOf = ({ match }) => match.closedCases[0]?.verdict ?? match.case.eliminated;
const cardsHeld = ({ match }) => match.players.map(({ pointCards }) => pointCards.length);

test.each([
  [[], 2, "keep", CHO, [CHO]],
  [[], 2, "killPlus", DAN, "turnedIn"],
  [[], 4, "killPlus", ARI, []],
  [[], 5, "killPlus", BO, [BO]],
  [[], 1, "killMinus", null, []],
  [[CHO], 0, "killPlus", BO, [CHO, BO]],
  [[], 3, "void", null, []],
  [[CHO], 3, "keep", EUN, [CHO, EUN]],
  [[BO, CHO], 2, "keep", EUN, "noWitnessLeft"],
])(
  "worked example: with %j out, %i kill cards and %s mark seat %s",
  (out, killCards, field, marked, outcome) => {
    const game = table({}, [...out]);
    expect(game.round(killCards, field).marked).toBe(marked);
    game.play(ARI, { type: "holdBack" });
    expect(outcomeOf(game)).toEqual(outcome);
  },
);

describe("the culprit's move", () => {
  test("only the culprit sees the pile, and only their tap counts", () => {
    const game = table();
    game.timeOut();
    game.timeOut();
    expect([ARI, BO, DAN].map((seat) => game.view(seat).own.pile?.length)).toEqual([undefined, undefined, 5]);
    for (const seat of [ARI, BO, CHO, EUN]) game.play(seat, { type: "tap", field: "killPlus" });
    expect(game.match.step).toBe("culpritMove");
    game.timeOut();
    expect(game.view("screen").case.rounds[0].count.field).toBe("void");
  });
});

describe("how a case ends", () => {
  test.each([
    [DAN, 5, "solved", [1, 0, 0, 0, 0]],
    [DAN, 1, "wrongEvidence", [0, 0, 0, 1, 0]],
    [BO, 5, "wrongSuspect", [0, 0, 0, 1, 0]],
    [BO, 1, "bothWrong", [0, 0, 0, 1, 0]],
  ])("accusing seat %i with evidence %i is %s", (suspect, evidence, verdict, cards) => {
    const game = table();
    game.round(1, "void");
    game.play(ARI, { type: "accuse", accusation: { suspect, evidence } });
    expect([outcomeOf(game), cardsHeld(game)]).toEqual([verdict, cards]);
  });

  test("the culprit must give a card, and an eliminated witness can have it", () => {
    const game = table({}, [BO, CHO]);
    game.round(2, "keep");
    game.timeOut();
    expect(
      [{ type: "giveNothing" }, { type: "give", to: ARI }].map((move) => game.refusalOf(DAN, move)),
    ).toEqual(["cannotReceiveGift", "cannotReceiveGift"]);
    game.play(DAN, { type: "give", to: BO });
    expect(cardsHeld(game)).toEqual([0, 1, 0, 2, 0]);
    expect(game.view(BO).players.map(({ pointCards }) => pointCards !== null)).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
  });

  test("with one point card left, the culprit draws it, gives nothing, and the match ends", () => {
    const game = table({}, [BO, CHO]);
    game.match.stack = [3];
    game.round(2, "keep");
    game.timeOut();
    expect(lastNight.result(game.match).standings[0]).toEqual({ seat: DAN, place: 1, score: 3 });
  });

  test("in the last round the police must accuse, at random if time runs out", () => {
    const game = table({ roundLimit: 1 });
    game.round(1, "void");
    expect(game.refusalOf(ARI, { type: "holdBack" })).toBe("mustAccuse");
    game.timeOut();
    expect(game.match.closedCases[0].accusation).not.toBeNull();
  });

  test("option accuse after the reveal: a reveal that ends the case leaves no accusation, even a forced one", () => {
    const game = table({ accuseAfterReveal: true, roundLimit: 1 });
    game.round(3, "keep");
    expect([outcomeOf(game), game.match.step]).toEqual(["turnedIn", "gift"]);
  });
});

test("an eliminated witness gets no cards, and neither testifies nor talks until the case ends", () => {
  const game = table({}, [BO]);
  game.timeOut();
  expect([game.view(BO).own.rounds, lastNight.mayTalk(game.match, BO)]).toEqual([[null], false]);
  expect(game.refusalOf(BO, { type: "claim", claim: { kind: "placed", card: 1 } })).toBe("notNow");
  game.timeOut();
  game.timeOut();
  game.play(ARI, { type: "accuse", accusation: { suspect: DAN, evidence: 5 } });
  expect(lastNight.mayTalk(game.match, BO)).toBe(true);
});

test("the notebook holds what a player saw, and not what they were told", () => {
  const game = table();
  game.holders()[BO].dealt = [2, KILL];
  game.timeOut();
  game.play(DAN, { type: "claim", claim: { kind: "saw", cards: [5] } });
  expect(evidenceSeen(game.view(BO))).toEqual([2]);
});

test.each([true, false])("with the recap set to %s, lies show only after the awards", (recap) => {
  const game = table({ recap });
  game.timeOut();
  game.play(DAN, { type: "claim", claim: { kind: "saw", cards: [5] } });
  game.play(DAN, { type: "claim", claim: { kind: "saw", cards: game.holders()[DAN].dealt } });
  game.timeOut();
  game.timeOut();
  game.play(ARI, { type: "accuse", accusation: { suspect: DAN, evidence: 5 } });
  expect(game.view("screen").recap).toBeNull();
  game.timeOut();
  expect(game.view("screen").recap?.[0][DAN].claims.map((made) => made.true)).toEqual(
    recap ? [false, true] : undefined,
  );
});

test("a claim is what it reads: evidence named twice is named once, and kill cards are counted", () => {
  const game = table();
  game.holders()[BO].dealt = [2, KILL];
  game.timeOut();
  for (const cards of [
    [2, 2],
    [KILL, KILL],
  ])
    game.play(BO, { type: "claim", claim: { kind: "saw", cards } });
  game.timeOut();
  game.timeOut();
  game.play(ARI, { type: "accuse", accusation: { suspect: DAN, evidence: 5 } });
  game.timeOut();
  expect(game.view("screen").recap[0][BO].claims).toEqual([
    { claim: { kind: "saw", cards: [2] }, true: true },
    { claim: { kind: "saw", cards: [KILL, KILL] }, true: false },
  ]);
});

test("between cases a player joins with no cards, one leaves and keeps theirs, and the table can stop", () => {
  const game = table();
  expect(lastNight.reseat(game.match, [1, 2, 3, 4, 5])).toBeNull();
  game.round(3, "keep");
  game.timeOut();
  game.timeOut();
  game.play("facilitator", lastNight.reseat(game.match, [1, 2, 3, 4, 5]));
  expect(cardsHeld(game)).toEqual([1, 0, 0, 0, 0, 0]);
  const stopped = clone(game.match);
  lastNight.step(stopped, "facilitator", { type: "stop" });
  const { stoppedEarly, standings } = lastNight.result(stopped);
  // The newcomer has played no case yet, and the leaver has.
  expect([stoppedEarly, standings.map(({ seat }) => seat).sort()]).toEqual([true, [ARI, BO, CHO, DAN, EUN]]);
  game.timeOut();
  expect([game.match.case.seated, game.view(ARI).own]).toEqual([[1, 2, 3, 4, 5], null]);
});
