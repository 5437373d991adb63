import { describe, expect, test } from "vitest";
import { sum } from "../../../core";
import { cheapestPayment, FACES, GUEST_TYPES } from "..";
import { innTable } from "../testing/inn-table";

const P = "peasant";
const SIMPLIFIED = { ruleSet: "simplified" };
const built = (name, setup = {}, more = {}) => {
  const table = innTable().with({ ...setup, hand: [name, P, P, P] });
  return table.act("build", [name], [P, P, P].slice(0, FACES.find((face) => face.name === name).rank), more);
};

test("there are 70 guests, 14 of each type", () => {
  expect(
    GUEST_TYPES.map((type) => sum(FACES.filter((face) => face.type === type).map(({ copies }) => copies))),
  ).toEqual([14, 14, 14, 14, 14]);
});

describe("worked examples", () => {
  test("burying a Baron pays 8F", () =>
    expect(
      innTable()
        .with({ corpses: ["baron"] })
        .act("bury", ["baron"])
        .purse(),
    ).toEqual([13, 1]));
  test("at 30F, a rank-3 burial ends on 40F and loses 16F", () => {
    expect(
      innTable()
        .with({ corpses: ["duke"], hand: [P, P, P], purse: [30, 1] })
        .act("bury", ["duke"], [P, P, P])
        .player(),
    ).toMatchObject({ cash: 40, lost: 16 });
  });
  test("under a rival with 35F, the burier takes 13F and the rival, who cannot refuse, ends on 40F", () => {
    const table = innTable()
      .with({ corpses: ["duke"], hand: [P, P, P] })
      .with({ seat: 1, purse: [35, 1] })
      .act("bury", ["duke"], [P, P, P], { owners: [1] });
    expect([table.purse(0), table.purse(1)]).toEqual([
      [18, 1],
      [40, 1],
    ]);
  });
  test("killing with a police card and a peasant: the police card returns, the peasant goes to the bistro", () => {
    const table = innTable()
      .with({ rooms: ["count"], hand: ["brigadier", P] })
      .act("kill", ["count"], ["brigadier", P]);
    expect([table.hand(), table.names(table.inn.bistro), table.names(table.player().corpses)]).toEqual([
      ["brigadier"],
      [P],
      ["count"],
    ]);
  });
  test("simplified: two peasants paid for a build both return", () => {
    expect(
      innTable(SIMPLIFIED)
        .with({ hand: ["count", P, P] })
        .act("build", ["count"], [P, P])
        .hand(),
    ).toEqual([P, P]);
  });
  test("with a Store and a Parlor, bribing two rank-2 guests costs 3 cards", () => {
    const table = innTable().with({
      annexes: ["shopkeeper", "representative"],
      rooms: ["count", "abbot"],
      hand: [P, P, P],
    });
    expect(table.cannot("bribe", ["count", "abbot"], [P, P])).toBe("wrongPayment");
    expect(table.act("bribe", ["count", "abbot"], [P, P, P]).hand()).toEqual(["count", "abbot"]);
  });
});

describe("paying", () => {
  test.each([
    ["bribe", "newsboy"],
    ["kill", "peacekeeper"],
    ["build", "cultivator"],
    ["bury", "novice"],
  ])("to %s, a %s comes back and a noble goes to the exit stack", (verb, card) => {
    const where = { build: { hand: ["count"] }, bury: { corpses: ["count"] } }[verb] ?? { rooms: ["count"] };
    const table = innTable()
      .with(where)
      .with({ hand: [card, "baron"] })
      .act(verb, ["count"], [card, "baron"]);
    expect([table.hand()[0], table.names(table.inn.exit)]).toEqual([card, ["baron"]]);
  });
  test("the whole cost must be in hand, whatever comes back, and a card cannot pay for itself", () => {
    expect(
      innTable()
        .with({ rooms: ["count"], hand: ["major"] })
        .cannot("kill", ["count"], ["major"]),
    ).toBe("handTooSmall");
    expect(
      innTable()
        .with({ hand: ["mechanic"] })
        .cannot("build", ["mechanic"]),
    ).toBe("handTooSmall");
  });
  test("the cheapest payment is what comes back, then peasants, then low ranks", () => {
    const table = innTable().with({ rooms: ["duke"], hand: ["count", "baron", P, "major"] });
    expect(
      table.names(cheapestPayment(table.inn, table.player(), "kill", [table.inn.rooms[0].guest])),
    ).toEqual(["major", P, "baron"]);
  });
  test("ruling: discounts add up, never go below 0, and may be declined", () => {
    const table = innTable().with({
      annexes: ["representative", "representative"],
      rooms: ["count", "monk"],
      hand: [P, P, P],
    });
    expect([[], [P], [P, P], [P, P, P]].map((pay) => table.cannot("bribe", ["count"], pay))).toEqual([
      undefined,
      undefined,
      undefined,
      "wrongPayment",
    ]);
    expect(table.cannot("bribe", ["monk"])).toBeUndefined();
  });
});

describe("annexes", () => {
  test.each([
    ["baron", 4],
    ["viscount", 6],
    ["count", 9],
    ["marquis", 18],
    ["landscaper", 4],
    ["grocer", 4],
    ["bishop", 4],
    ["duke", 4],
    ["prince", 0],
  ])("the %s's pays %iF when built", (name, francs) => {
    expect(built(name).purse()).toEqual([5 + francs, 1]);
  });
  test.each([
    ["cultivator", "distiller"],
    ["newsboy", "brewer"],
    ["novice", "abbot"],
  ])("the %s's pays 1F for each annex of its type, itself included", (name, kin) => {
    expect([built(name).purse()[0], built(name, { annexes: [kin, "baron"] }).purse()[0]]).toEqual([6, 7]);
  });
  test("ruling: a built peasant is no artisan", () => {
    expect(
      innTable(SIMPLIFIED)
        .with({ annexes: [P], hand: ["cultivator"] })
        .act("build", ["cultivator"])
        .purse(),
    ).toEqual([1, 1]);
  });
  test("an annex holds as many corpses as its rank", () =>
    expect(built("count").player().places).toBe(1 + 2));
  test.each([
    ["mechanic", "build", { hand: ["viscount"] }],
    ["representative", "bribe", { rooms: ["viscount"] }],
    ["abbot", "bury", { corpses: ["viscount"] }],
  ])("the %s's takes a card off the cost to %s", (annex, verb, where) => {
    expect(
      [[], [annex]].map((annexes) =>
        innTable()
          .with({ ...where, annexes })
          .cannot(verb, ["viscount"]),
      ),
    ).toEqual(["handTooSmall", undefined]);
  });
  test("Distilleries add up, and never pay out", () => {
    const table = (hand) =>
      innTable()
        .with({ annexes: ["distiller", "distiller"], hand })
        .morning()
        .purse()[0];
    expect([table([P, P, P]), table([])]).toEqual([4, 5]);
  });
  test("Gardens pay 2F, even with no guest in the owner's rooms", () =>
    expect(
      innTable()
        .with({ annexes: ["gardener"] })
        .morning()
        .purse(),
    ).toEqual([7, 1]));
  test("the Butcher's Shop kills several guests for the sum of their ranks, but no peasants", () => {
    const table = (annexes) =>
      innTable().with({ annexes, rooms: ["monk", "count"], bistro: 2, hand: [P, P, P] });
    expect(table([]).cannot("kill", ["monk", "count"], [P, P, P])).toBe("oneAtATime");
    expect(table(["butcher"]).cannot("kill", [P, P])).toBe("bistroIsSafe");
    expect(table(["butcher"]).act("kill", ["monk", "count"], [P, P, P]).player().corpses).toHaveLength(2);
  });
  test("ruling: with the Store, one bribe takes guests or peasants, not both", () => {
    expect(
      innTable()
        .with({ annexes: ["shopkeeper"], rooms: ["baron"], bistro: 1 })
        .cannot("bribe", ["baron", P]),
    ).toBe("guestsOrPeasants");
  });
  test("the Brewery bribes 4 peasants instead of 2", () => {
    const most = (annexes) =>
      [2, 3, 4, 5].map(
        (count) => !innTable().with({ annexes, bistro: 5 }).cannot("bribe", Array(count).fill(P)),
      );
    expect([most([]), most(["brewer"])]).toEqual([
      [true, false, false, false],
      [true, true, true, false],
    ]);
  });
  test("Room Service pays the rank of each later guest, on any room without a token", () => {
    const table = built("concierge", { deck: ["baron", "baron", "duke"] }, { room: 1 }).morning();
    const [cash] = table.purse();
    expect(table.play({ type: "lodge", room: 1 }).purse()[0]).toBe(cash + 3);
    const again = innTable().with({ hand: ["concierge", P, P] });
    again.inn.rooms[1].service = 1;
    expect(again.cannot("build", ["concierge"], [P, P], { room: 1 })).toBe("chooseRoom");
  });
  test("the Monk's Room takes a neutral key, and with none left has no effect", () => {
    expect(built("monk", {}, { room: 3 }).inn.rooms.map(({ key }) => key)).toEqual([0, 1, null, 0, null]);
    const table = innTable().with({ hand: ["monk", P] });
    expect(table.cannot("build", ["monk"], [P], { room: 1 })).toBe("chooseRoom");
    for (const room of table.inn.rooms) room.key = 1;
    expect(table.act("build", ["monk"], [P]).player().annexes).toEqual(["monk"]);
  });
  test("the Chapel returns any card paid for a burial, if its owner wants it back", () => {
    const table = () => innTable().with({ annexes: ["priest"], corpses: ["count"], hand: ["baron", P] });
    expect(table().act("bury", ["count"], ["baron", P]).hand()).toEqual(["baron", P]);
    expect(
      table()
        .act("bury", ["count"], ["baron", P], { release: [table().player().hand[0]] })
        .hand(),
    ).toEqual([P]);
  });
  test("the Crypt buries several corpses for the sum of their ranks, under several annexes", () => {
    const table = innTable().with({ annexes: ["archbishop"], corpses: ["baron", "viscount"], hand: [P] });
    expect(table.cannot("bury", ["baron", "viscount"], [P], { owners: [1, 1] })).toBe("annexesFull");
    table.act("bury", ["baron", "viscount"], [P], { owners: [1, 0] });
    expect([table.purse(0)[0], table.purse(1)[0]]).toEqual([5 + 4 + 12, 5 + 4]);
  });
  test.each([
    ["landscaper", "mechanic"],
    ["grocer", "newsboy"],
    ["bishop", "monk"],
    ["duke", "baron"],
  ])("the %s's pays 4F at the end for each %s in the exit stack, and none for hands", (annex, kin) => {
    const result = innTable()
      .with({ annexes: [annex], exit: [kin, "major"], rooms: [null, null, kin], hand: [kin] })
      .lastMorning();
    expect(result.breakdowns[0].bonuses).toEqual([{ card: annex, francs: 8 }]);
  });
  test("35F, 4 checks and a Greenhouse score 80; with unlimited wealth it counts the checks before any bonus", () => {
    expect(
      innTable()
        .with({ annexes: ["prince"], purse: [35, 4] })
        .lastMorning().standings[0].score,
    ).toBe(80);
    expect(
      innTable({ unlimitedWealth: true })
        .with({ annexes: ["duke", "prince"], exit: ["baron", "baron"], purse: [35, 4] })
        .lastMorning().standings[0].score,
    ).toBe(75 + 8 + 12);
  });
});
