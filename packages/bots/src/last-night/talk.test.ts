import { isRefusal, range } from "@nightkeeper/engine/core";
import { clashesIn, isTrue, lastNight, roleIn, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { expect, test } from "vitest";
import { seedOf } from "../../../engine/src/testing/seeds";
import { decide, TEMPERAMENTS } from "../index";

const temperaments = [...TEMPERAMENTS, null];
const moveOf = (match, seat, number, level = "hard") =>
  decide({
    ...{ module: "last-night/digital", level, seat, temperaments, budget: { iterations: 1 } },
    view: lastNight.view(match, seat),
    seed: seedOf(number),
  })?.move;

/** One case, in which the seats take turns to speak. */
function playCase(number) {
  const match = lastNight.setup({ ...STANDARD_MATCH, recap: false }, 5, seedOf(number));
  let turn = number * 10_000;
  while (match.closedCases.length === 0) {
    const moved = range(5).filter((seat) => {
      const asked =
        lastNight.prompts(match).some(({ actor }) => actor === seat) && match.closedCases.length === 0;
      const move = asked && moveOf(match, seat, turn++, ["hard", "normal", "easy"][number % 3]);
      if (move) expect(isRefusal(lastNight.step(match, seat, move))).toBe(false);
      return move;
    });
    if (moved.length === 0) lastNight.step(match, "clock", { type: "next" });
  }
  return match;
}

const matches = range(90).map(playCase);
const turns = matches.flatMap((match) =>
  match.case.rounds.flatMap((round, index) =>
    round.holders.map((holder) => {
      const own = (list = []) => list.filter(({ seat }) => seat === holder.seat);
      const claims = own(round.claims).map(({ claim }) => claim);
      return {
        ...{ match, round, index, holder, claims },
        role: roleIn(match.case, holder.seat),
        saw: claims.find(({ kind }) => kind === "saw"),
        remarks: own(round.remarks).map(({ remark }) => remark),
      };
    }),
  ),
);

const shares = (among, test) =>
  range(4).map((seat) => {
    const own = turns.filter((turn) => turn.holder.seat === seat && among(turn));
    return own.filter(test).length / own.length;
  });

test("the sly one lies as a witness, the wary one keeps quiet, and the brash one points", () => {
  const isWitness = ({ role }) => role === "witness";
  const [frank, sly, ...rest] = shares(isWitness, ({ saw, holder }) => saw && !isTrue(saw, holder));
  expect([frank, ...rest, sly > 0.35]).toEqual([0, 0, 0, true]);
  expect(shares(isWitness, ({ saw }) => !saw).map((share) => (share > 0.55 ? "often" : share))).toEqual([
    0,
    0,
    "often",
    0,
  ]);
  const pointing = shares(isWitness, ({ claims }) => claims.some(({ kind }) => kind === "suspect"));
  expect(pointing.map((share) => (share > 0.75 ? "mostly" : share < 0.35 ? "seldom" : share))).toEqual([
    "seldom",
    "seldom",
    "seldom",
    "mostly",
  ]);
});

test("no bot's story clashes with itself, and its answers speak only of cards that it has vouched for", () => {
  for (const { match, index, holder, remarks, saw } of turns) {
    const rounds = match.case.rounds.slice(0, index + 1);
    const open = lastNight.view({ ...match, case: { ...match.case, rounds } }, "screen").case;
    const own = clashesIn(open).filter(({ reason }) => reason === "tooManyCards" || reason === "placedTwo");
    expect(own).toEqual([]);
    const vouched = rounds.flatMap(({ claims }) =>
      claims.flatMap(({ seat, claim }) => (seat === holder.seat && claim.cards) || []),
    );
    for (const { card, kind } of remarks) {
      if (card) expect(kind === "confirm" ? vouched : saw.cards).toContain(card);
      if (kind === "silent") expect(saw).toBeUndefined();
    }
  }
  const kinds = new Set(turns.flatMap(({ remarks }) => remarks.map(({ kind }) => kind)));
  expect([...kinds].sort()).toEqual(["agree", "confirm", "defend", "deny", "dispute", "insist", "silent"]);
});

test("a bot keeps to its suspect while they are in the case, and never turns on someone whom it defended", () => {
  for (const match of matches)
    for (const seat of range(4)) {
      const own = turns.filter((turn) => turn.match === match && turn.holder.seat === seat);
      const defended = [];
      let suspect: number | undefined;
      for (const { round, claims, remarks } of own) {
        const named = claims.find(({ kind }) => kind === "suspect")?.seat;
        if (named !== undefined && round.holders.some((holder) => holder.seat === suspect))
          expect(named).toBe(suspect);
        expect(defended).not.toContain(named);
        suspect = named ?? suspect;
        defended.push(...remarks.flatMap(({ kind, about }) => (kind === "defend" ? about : [])));
        expect(defended).not.toContain(suspect);
      }
    }
});

test("a bot that has placed its card still answers a suspicion, once, and alike whether it is guilty or not", () => {
  const roles = range(20).flatMap((number) => {
    const match = lastNight.setup({ ...STANDARD_MATCH, recap: false }, 5, seedOf(number));
    if (match.case.police === 0) return [];
    lastNight.step(match, "clock", { type: "next" });
    for (const seat of range(5)) lastNight.step(match, seat, { type: "discard", cards: [] });
    for (let move = moveOf(match, 0, number); move; move = moveOf(match, 0, number))
      lastNight.step(match, 0, move);
    lastNight.step(match, 4, { type: "claim", claim: { kind: "suspect", seat: 0 } });
    const answer = moveOf(match, 0, number);
    expect(answer).toEqual({ type: "remark", remark: { kind: "deny", to: 4 } });
    lastNight.step(match, 0, answer);
    expect(moveOf(match, 0, number)).toBeUndefined();
    return roleIn(match.case, 0);
  });
  expect(new Set(roles)).toEqual(new Set(["culprit", "witness"]));
});
