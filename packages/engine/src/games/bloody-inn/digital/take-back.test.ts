import { expect, test } from "vitest";
import { clone, createRandom, range, submit } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { STANDARD_INN } from "../rule-sets";
import { innMove } from "../schemas";
import { innTable } from "../testing/inn-table";
import { bloodyInn } from "./rules";

test("playing on in place after a take-back leaves the state from before it as it was stored", () => {
  const table = innTable({}, 2).with({ rooms: ["novice", "baron"] });
  const bribe = { type: "bribe", targets: [table.inn.rooms[0].guest], pay: [] };
  const play = (state, move) => {
    const prompt = bloodyInn.prompts(state).find(({ actor }) => actor === 0).id;
    return submit(bloodyInn, state, 0, { id: "", prompt, at: 0, move }).state;
  };
  const bribed = play(table.state, bribe);
  const stored = clone(bribed);
  const takenBack = play(bribed, { type: "takeBack" });
  expect(bloodyInn.step(takenBack, 0, bribe)).toContainEqual(expect.objectContaining({ type: "acted" }));
  expect(bribed).toEqual(stored);
});

test("an action can be taken back, with the bots' moves since, until a hidden card shows", () => {
  const met = new Set();
  for (const number of range(40)) {
    const options = { ...STANDARD_INN, ruleSet: number % 2 ? "published" : "simplified" };
    const state = bloodyInn.setup(options, 2 + (number % 3), seedOf(number));
    const random = createRandom(seedOf(number));
    let own: { inn; events; prompt } | undefined;
    while (!state.inn.result) {
      const [seat] = state.inn.asked;
      const [inn, move] = [clone(state.inn), bloodyInn.randomMove(state.inn, seat, random)];
      const events = bloodyInn.step(state, seat, seat === 0 ? move : bloodyInn.markAsBots(move));
      const back = bloodyInn.prompts(state).find(({ optional }) => optional);
      if (seat === 0) own = inn.phase === "night" ? { inn, events: [], prompt: back?.id } : undefined;
      own?.events.push(...events.map(({ type }) => type));
      const unseen = (board) => JSON.stringify([board.deck, board.leftOut, board.result]);
      if (own && unseen(own.inn) !== unseen(state.inn)) own = undefined;
      expect(back?.id).toBe(own?.prompt);
      if (!own) continue;
      const copy = clone(state);
      expect(bloodyInn.step(copy, 0, { type: "takeBack" })).toHaveLength(1);
      expect(copy.inn).toEqual(own.inn);
      for (const type of own.events) met.add(type);
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(["morning", "evening", "seized"]));
});

test("a person cannot pass a move off as a bot's", () => {
  expect(innMove.parse({ type: "pass", byBot: true })).toEqual({ type: "pass" });
});

test("the last morning's fine stands in the breakdown, and an earlier one does not", () => {
  const fines = range(30).map((number) => {
    const state = bloodyInn.setup(STANDARD_INN, 1, seedOf(number));
    const random = createRandom(seedOf(number));
    const events = [];
    while (!state.inn.result)
      events.push(...bloodyInn.step(state, 0, bloodyInn.randomMove(state.inn, 0, random)));
    const lastDay = events.slice(events.findLastIndex(({ type }) => type === "evening"));
    const fine = lastDay.find(({ reason }) => reason === "fine");
    expect(state.inn.result.breakdowns[0].lastFine).toBe(fine && -fine.cash - fine.checks * 10);
    return fine;
  });
  expect(fines.filter(Boolean).length).toBeGreaterThan(0);
});
