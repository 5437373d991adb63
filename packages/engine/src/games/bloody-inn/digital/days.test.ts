import { describe, expect, test } from "vitest";
import { range } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { bloodyInn, COLOURS, STANDARD_INN, setupInn } from "..";
import { innTable } from "../testing/inn-table";

const P = "peasant";
const SIMPLIFIED = { ruleSet: "simplified" };
const PUBLISHED = { ruleSet: "published" };
const both = (measure) => [SIMPLIFIED, PUBLISHED].map(measure);
const fresh = (options, seats = 2) => setupInn({ ...STANDARD_INN, ...options }, seats, seedOf(3));
const PASS = { type: "pass" };

describe("each switch, simplified then published", () => {
  const byCount = (options, measure) => range(4, 1).map((seats) => measure(fresh(options, seats)));
  test("the deck and the rooms", () => {
    expect(
      [SIMPLIFIED, PUBLISHED, { ...PUBLISHED, length: "long" }].map((options) =>
        byCount(options, ({ deck }) => deck.length),
      ),
    ).toEqual([
      [35, 35, 46, 57],
      [36, 35, 42, 48],
      [44, 45, 54, 64],
    ]);
    expect(
      byCount(PUBLISHED, ({ rooms }) => [rooms.length, rooms.filter(({ key }) => key === null).length]),
    ).toEqual([
      [4, 3],
      [5, 3],
      [6, 3],
      [8, 4],
    ]);
  });
  test("starting money", () => expect(both((options) => fresh(options).wealth[0][0])).toEqual([10, 15]));
  test("peasants in the bistro", () =>
    expect(both((options) => byCount(options, ({ bistro }) => bistro.length))).toEqual([
      [1, 2, 3, 4],
      [2, 0, 0, 0],
    ]));
  test("the Barn", () =>
    expect(
      both((options) =>
        innTable(options)
          .with({ corpses: ["baron"] })
          .cannot("bury", ["baron"]),
      ),
    ).toEqual(["annexesFull", undefined]));
  test("who lodges", () =>
    expect(both((options) => innTable(options).morning().play({ type: "lodge", room: 4 }).inn.asked)).toEqual(
      [[0], [1]],
    ));
  test("rent, which neutral rooms pay to nobody", () => {
    expect(
      both((options) =>
        innTable(options)
          .with({ rooms: ["duke", "count", "marquis"] })
          .morning()
          .events.filter(({ reason }) => reason === "rent")
          .map(({ cash }) => cash),
      ),
    ).toEqual([
      [3, 2],
      [1, 1],
    ]);
  });
  test("peasants' wages", () =>
    expect(
      both(
        (options) =>
          innTable(options)
            .with({ hand: [P, P], purse: [5, 1] })
            .morning()
            .purse()[0],
      ),
    ).toEqual([5, 3]));
  test("peasants' aptitude", () =>
    expect(
      both((options) =>
        innTable(options)
          .with({ hand: ["viscount", P] })
          .act("build", ["viscount"], [P])
          .hand(),
      ),
    ).toEqual([[P], []]));
  test.each([P, "peacekeeper"])("building a %s", (name) =>
    expect(
      both((options) =>
        innTable(options)
          .with({ hand: [name] })
          .cannot("build", [name]),
      ),
    ).toEqual([undefined, "notBuildable"]),
  );
  test("killing in the bistro", () =>
    expect(both((options) => innTable(options).with({ bistro: 1 }).cannot("kill", [P]))).toEqual([
      "bistroIsSafe",
      undefined,
    ]));
  test("a last day with fewer guests than players", () => {
    const lastDay = (options) => {
      const table = innTable({ ...options, lodgeInRoomOrder: true }).with({
        deck: ["duke"],
        hand: ["monk"],
        purse: [5, 1],
      });
      Object.assign(table.inn, { season: 2 }).rooms[0].service = 0;
      return table.morning();
    };
    expect(both((options) => lastDay(options).inn.phase)).toEqual(["night", "over"]);
    // Ruling: after this morning's wage, the guest pays room service and leaves, with no rent and no second wage.
    expect([lastDay(PUBLISHED).purse()[0], lastDay(PUBLISHED).inn.exit.length]).toEqual([5 - 1 + 3, 1]);
  });
  test("corpses left at the end: 3F and one corpse score −7, or 0", () => {
    expect(
      both(
        (options) =>
          innTable(options)
            .with({ corpses: ["baron"], purse: [3, 0] })
            .lastMorning()
            .standings.at(-1).score,
      ),
    ).toEqual([-7, 0]);
  });
  test("the final fine comes before the bonuses, and so makes room for them", () => {
    expect(
      both(
        (options) =>
          innTable(options)
            .with({ corpses: ["baron"], annexes: ["prince"], purse: [40, 3] })
            .lastMorning().standings[0].score,
      ),
    ).toEqual([60, 69]);
  });
  test("solo with a corpse, at an investigation and at the end", () => {
    expect(
      both(
        (options) =>
          innTable(options, 1)
            .with({ corpses: ["baron"], rooms: ["major"] })
            .morning().inn.result?.caught,
      ),
    ).toEqual([undefined, true]);
    expect(
      both(
        (options) =>
          innTable(options, 1)
            .with({ corpses: ["baron"] })
            .lastMorning().caught,
      ),
    ).toEqual([false, true]);
  });
  test("colours", () => expect(both(({ ruleSet }) => COLOURS[ruleSet].noble)).toEqual(["red", "green"]));
});

describe("the evening", () => {
  test("option lodge in room order: nobody is asked", () =>
    expect(fresh({ lodgeInRoomOrder: true }).phase).toBe("night"));
  test("lodging is finished in one move, or by itself once the empty rooms are alike", () => {
    expect(innTable().morning().play({ type: "lodgeRest" }).inn.phase).toBe("night");
    expect(
      innTable().morning().play({ type: "lodge", room: 0 }).play({ type: "lodge", room: 1 }).inn.phase,
    ).toBe("night");
  });
  test("a full room is refused", () =>
    expect(innTable().morning().play({ type: "lodge", room: 4 }).refusalOf({ type: "lodge", room: 4 })).toBe(
      "roomTaken",
    ));
});

describe("the night", () => {
  test("everyone acts once, then again, and the last player confirms", () => {
    const table = innTable({}, 3);
    expect(range(6).map(() => table.play(PASS).inn.asked[0])).toEqual([1, 2, 0, 1, 2, 2]);
    expect(table.timeOut().inn).toMatchObject({ day: 2, first: 1 });
  });
  test("ruling: cashing a check past 40F is refused", () =>
    expect(
      innTable()
        .with({ purse: [31, 1] })
        .refusalOf({ type: "launder", checks: -1 }),
    ).toBe("pastTheCap"));
  test("an action can be taken back until someone else moves", () => {
    const table = innTable().with({ rooms: ["baron"] });
    const before = JSON.stringify(table.inn);
    table.act("kill", ["baron"]);
    expect(table.refusalOf({ type: "takeBack" }, 1)).toBe("cannotTakeBack");
    expect(JSON.stringify(table.play({ type: "takeBack" }, 0).inn)).toBe(before);
    expect(table.play(PASS).play(PASS).refusalOf({ type: "takeBack" }, 0)).toBe("cannotTakeBack");
  });
  test("a player who can only pass is not asked, and that does not end a take-back", () => {
    const table = innTable()
      .with({ seat: 1, purse: [0, 0] })
      .play(PASS)
      .play(PASS);
    expect(table.inn).toMatchObject({ phase: "dawn", asked: [0] });
    expect(table.play({ type: "takeBack" }).inn).toMatchObject({ phase: "night", turn: 2 });
  });
  test("nothing is taken back once a card has come off the deck", () => {
    expect(innTable().morning().play({ type: "lodge", room: 0 }).refusalOf({ type: "takeBack" })).toBe(
      "cannotTakeBack",
    );
  });
});

describe("the morning", () => {
  test("two police and one corpse make one fine of 10F, and the corpse goes", () => {
    expect(
      innTable()
        .with({ rooms: [null, null, "major", "brigadier"], corpses: ["baron"] })
        .morning()
        .player(),
    ).toMatchObject({ cash: 5, checks: 0, corpses: [] });
  });
  test("ruling: a fine is split as the player likes but paid in full; out of time, cash goes first", () => {
    const table = () =>
      innTable()
        .with({ rooms: [null, null, "major"], corpses: ["baron", "monk"], purse: [15, 2] })
        .morning();
    expect(table().refusalOf({ type: "payFine", checks: 0 })).toBe("fineChoice");
    expect([table().play({ type: "payFine", checks: 2 }).purse(), table().timeOut().purse()]).toEqual([
      [15, 0],
      [5, 1],
    ]);
  });
  test("who cannot cover a fine pays all they have, before the rent comes in", () => {
    expect(
      innTable()
        .with({ rooms: ["major"], corpses: ["baron", "monk"] })
        .morning()
        .purse(),
    ).toEqual([1, 0]);
  });
  test("1F, 3 checks and 3 cards: pays 1F, chooses 2 to lose, keeps every check; out of time, low ranks go", () => {
    const table = innTable()
      .with({ hand: ["duke", P, "monk"], purse: [1, 3] })
      .morning();
    expect(table.refusalOf({ type: "dismiss", cards: table.player().hand })).toBe("wrongLeavers");
    expect([
      table.timeOut().purse(),
      table.hand(),
      table.names(table.inn.bistro),
      table.names(table.inn.exit),
    ]).toEqual([[0, 3], ["duke"], [P], ["monk"]]);
  });
  test("simplified: 0F, two peasants and a Monk loses the Monk only", () =>
    expect(
      innTable(SIMPLIFIED)
        .with({ hand: [P, "monk", P] })
        .morning()
        .hand(),
    ).toEqual([P, P]));
});

describe("the end", () => {
  test("ruling: the exit stack is shuffled after the morning, with that morning's guests in it", () => {
    const { inn } = innTable()
      .with({ deck: [], exit: ["baron", "monk"], rooms: ["duke"] })
      .morning();
    expect([inn.season, inn.deck.length, inn.exit]).toEqual([2, 3, []]);
  });
  test("if the new deck is empty, the game ends there", () =>
    expect(innTable().with({ deck: [] }).morning().inn.phase).toBe("over"));
  test("a tie goes to the owner of the annex, whoever buried; after that it is shared", () => {
    expect(
      innTable()
        .with({ corpses: ["baron"] })
        .act("bury", ["baron"], [], { owners: [1] })
        .lastMorning(),
    ).toMatchObject({ decidedBy: "buried", standings: [{ seat: 1 }, { seat: 0 }] });
    expect(innTable().lastMorning().decidedBy).toBe("shared");
  });
});

test("ruling: hands and the exit stack are open, but no view depends on the deck's order or on who was left out", () => {
  const state = bloodyInn.setup(STANDARD_INN, 3, seedOf(5));
  const view = JSON.stringify(bloodyInn.view(state, 0));
  const { deck, leftOut } = state.inn;
  [deck[0], deck[1], leftOut[0]] = [deck[1], leftOut[0], deck[0]];
  state.inn.random = { words: [1, 2, 3, 4] };
  expect(JSON.stringify(bloodyInn.view(state, "spectator"))).toBe(view);
});
