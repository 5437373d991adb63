import { expect, test } from "vitest";
import { range } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { bloodyInn, COACHED_INN, coach, defaultMove, foresee, play, setupInn } from "..";
import { innTable } from "../testing/inn-table";

const forecastOf = (table, move) => foresee(bloodyInn.view(table.state, 0), 0, move);

test("a forecast tells what the cap would take", () => {
  const table = innTable().with({ hand: ["novice", "novice", "monk"], corpses: ["duke"], purse: [30, 0] });
  expect(forecastOf(table, table.action("bury", ["duke"], ["novice", "novice", "monk"])).lost).toBe(16);
  expect(table.purse()).toEqual([30, 0]);
});

test("a forecast tells of a corpse left out while police remain, and not once the last of them is killed", () => {
  const table = innTable().with({ rooms: ["baron", "peacekeeper"] });
  expect(forecastOf(table, table.action("kill", ["baron"])).exposed).toBe(1);
  expect(forecastOf(table, table.action("kill", ["peacekeeper"])).exposed).toBe(0);
});

test("a forecast tells how many would leave unpaid, counting the rent", () => {
  const table = innTable().with({ hand: ["peasant", "peasant", "monk"], rooms: ["baron"], purse: [0, 3] });
  expect(forecastOf(table, { type: "pass" }).unpaid).toBe(2);
  expect(forecastOf(table, { type: "launder", checks: -1 }).unpaid).toBe(0);
});

test("whoever follows only the coach is never fined, and pays every accomplice, in 5,000 deals", () => {
  const mishaps = range(5000).filter((number) => {
    const inn = setupInn(COACHED_INN, 1, seedOf(number));
    const events = [];
    while (coach(inn, events).learnt.length < 5 && inn.phase !== "over")
      play(inn, 0, coach(inn, events).next?.move ?? defaultMove(inn, 0), events);
    if (inn.phase === "dawn") play(inn, 0, { type: "endNight" }, events);
    return inn.phase === "over" || events.some(({ type }) => type === "seized" || type === "dismissed");
  });
  expect(mishaps).toEqual([]);
});

test("a lesson that is taken back is not learnt", () => {
  const table = innTable(COACHED_INN).with({ rooms: ["novice"] });
  const events = bloodyInn.step(table.state, 0, table.action("bribe", ["novice"]));
  expect(coach(table.inn, events).learnt).toEqual(["bribe"]);
  events.push(...bloodyInn.step(table.state, 0, { type: "takeBack" }));
  expect(coach(table.inn, events).learnt).toEqual([]);
});

test("following the coach teaches all five actions, in at most 10 actions in nine deals of ten", () => {
  const lengths = range(500).map((number) => {
    const inn = setupInn(COACHED_INN, 1, seedOf(number));
    const events = [];
    while (coach(inn, events).learnt.length < 5)
      expect(play(inn, 0, coach(inn, events).next?.move ?? defaultMove(inn, 0), events)).toBeNull();
    return events.filter(({ type }) => type === "acted").length;
  });
  expect(lengths.filter((length) => length <= 10).length).toBeGreaterThanOrEqual(450);
});
