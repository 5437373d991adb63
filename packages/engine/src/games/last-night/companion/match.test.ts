import { describe, expect, test } from "vitest";
import { checkStop, lastNightCompanion, matchResult, pointStack, STANDARD_MATCH } from "..";
import { ARI, BO, CHO, companionTable, DAN, EUN } from "../testing/companion-table";

describe("the second card", () => {
  test("the police gives it to a witness, eliminated or not, or to nobody", () => {
    const solved = () => companionTable().eliminate(CHO).accuse(DAN, 4);
    expect(solved().play({ type: "give", to: CHO }).cards()).toEqual([1, 0, 1, 0, 0]);
    expect(solved().play({ type: "give", to: null }).cards()).toEqual([1, 0, 0, 0, 0]);
    expect(solved().refusalOf({ type: "give", to: DAN })).toEqual({ refused: "cannotReceiveGift" });
  });

  test("the culprit must give it, and may mock the police with it", () => {
    const table = companionTable().accuse(BO, 1);
    expect(table.refusalOf({ type: "give", to: null })).toEqual({ refused: "cannotReceiveGift" });
    expect(table.play({ type: "give", to: ARI }).cards()).toEqual([1, 0, 0, 1, 0]);
  });

  test("after eliminating everyone it goes to a witness only", () => {
    const table = companionTable().eliminate(BO).eliminate(CHO).eliminate(EUN);
    expect(table.refusalOf({ type: "give", to: ARI })).toEqual({ refused: "cannotReceiveGift" });
  });
});

test("one point card is left and the culprit eliminates everyone: they draw it, give nothing, and the match ends", () => {
  const table = companionTable({ shortMatch: true });
  for (const to of [BO, BO, null]) table.accuse(DAN, 4).play({ type: "give", to });
  table.eliminate(BO).eliminate(CHO).eliminate(EUN);
  expect([table.step(), table.cards()]).toEqual(["points", [3, 2, 0, 1, 0]]);
});

describe("ranking", () => {
  const rank = (...holdings: [number[], number][]) =>
    matchResult(
      holdings.map(([pointCards, casesAsCulprit]) => ({ pointCards, casesAsCulprit })),
      false,
    );

  test("totals of 4 and 4, held as (3, 1) and (2, 2, 0): the second player wins on cards", () => {
    expect(rank([[3, 1], 0], [[2, 2, 0], 0])).toMatchObject({
      decidedBy: "pointCards",
      standings: [{ seat: 1 }, { seat: 0 }],
    });
  });

  test("then the most cases as culprit decide, and then the win is shared", () => {
    expect(rank([[1], 2], [[1], 1]).decidedBy).toBe("casesAsCulprit");
    const shared = rank([[1], 1], [[1], 1], [[-2], 3]);
    expect([shared.decidedBy, shared.standings.map(({ place }) => place)]).toEqual(["shared", [1, 1, 3]]);
  });
});

test("the stack is two of each value; a short match has one of each; or every card is worth 1", () => {
  const sorted = (options: object) => pointStack({ ...STANDARD_MATCH, ...options }).sort((a, b) => a - b);
  expect(sorted({})).toEqual([-2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3]);
  expect(sorted({ shortMatch: true })).toEqual([-2, -1, 0, 1, 2, 3]);
  expect(sorted({ everyCardWorthOne: true })).toEqual(Array(12).fill(1));
});

test("real point cards are checked against those that exist, and a table can stop early and score", () => {
  const table = companionTable();
  for (const to of [BO, BO]) table.accuse(DAN, 4).play({ type: "give", to });
  table.play({ type: "stop" });
  const entering = (...held: number[][]) => ({
    type: "enterPoints" as const,
    pointCards: [...held, [], [], []],
  });
  expect(table.refusalOf(entering([3, 3], [3, 1]))).toEqual({
    refused: "pointCardsExceeded",
    figures: { value: 3, copies: 2 },
  });
  expect(table.refusalOf(entering([3], [1, 1]))).toEqual({ refused: "pointCardCount" });
  expect(table.play(entering([3, -2], [3, 1])).view().result).toMatchObject({
    stoppedEarly: true,
    standings: [{ seat: BO, score: 4 }, { seat: ARI, score: 1 }, {}, {}, {}],
  });
});

test("cards drawn by the app show only to their holder until the match ends", () => {
  const table = companionTable({ pointCards: "app" }).accuse(DAN, 4).play({ type: "give", to: BO });
  expect(table.view().players.map(({ pointCards }) => pointCards)).toEqual(Array(5).fill(null));
  const bos = lastNightCompanion.view(table.state, BO).players;
  expect([bos[ARI]?.pointCards, bos[BO]?.pointCards?.length]).toEqual([null, 1]);
});

test("between cases a player joins with no cards, and one leaves and keeps theirs", () => {
  const table = companionTable().accuse(DAN, 4).play({ type: "give", to: BO });
  expect(table.refusalOf({ type: "reseat", seated: [0, 1, 2, 3, 4, 5, 6] })).toMatchObject({
    refused: "playerCount",
  });
  table.play({ type: "reseat", seated: [ARI, 5, CHO, DAN, EUN] });
  expect(table.cards()).toEqual([1, 1, 0, 0, 0, 0]);
  expect(table.count(1, "keep").view().step).toMatchObject({ count: { marked: 5 } });
  expect(table.refusalOf({ type: "reseat", seated: [0, 1, 2] })).toEqual({ refused: "notNow" });
});

describe("stopping", () => {
  const STOP = { type: "stop" } as const;
  const ranked = (table) => table.view().result.standings.map(({ seat }) => seat);

  test("a name that played no case is not ranked, though its 0 would win", () => {
    const table = companionTable().play({ type: "reseat", seated: [ARI, BO, CHO, DAN] });
    table.accuse(DAN, 4).play({ type: "give", to: BO }, { type: "reseat", seated: [ARI, BO, DAN, 5] }, STOP);
    table.play({ type: "enterPoints", pointCards: [[-1], [-2], [], [], [], []] });
    expect(ranked(table)).toEqual([DAN, CHO, ARI, BO]);
  });

  test("before a case is closed, nobody is ranked", () => {
    const table = companionTable({ pointCards: "app" }).eliminate(CHO);
    expect(ranked(table.play(STOP, { type: "revealPoints" }))).toEqual([]);
  });

  test("the gift comes first, but a stored log that stopped on one still plays", () => {
    const onGift = () => companionTable().accuse(BO, 1);
    expect(checkStop(onGift().view())).toEqual({ refused: "giftFirst" });
    expect(checkStop(onGift().play({ type: "give", to: BO }).view())).toBeNull();
    expect(onGift().play(STOP).step()).toBe("points");
  });
});

describe("undo", () => {
  test("takes any entry back, down to the start", () => {
    const table = companionTable({ pointCards: "app" });
    const start = JSON.stringify(table.state.present);
    table.eliminate(CHO).accuse(DAN, 4).play({ type: "give", to: BO });
    while (!table.view().cannotUndo) table.play({ type: "undo" });
    expect(JSON.stringify(table.state.present)).toBe(start);
    expect(table.refusalOf({ type: "undo" })).toEqual({ refused: "nothingToUndo" });
  });

  test("does not pass a peek", () => {
    const table = companionTable({ pointCards: "app" }).accuse(DAN, 4);
    table.play({ type: "peek", seat: ARI }, { type: "give", to: BO }, { type: "undo" });
    expect(table.refusalOf({ type: "undo" })).toEqual({ refused: "undoPastReveal" });
  });
});
