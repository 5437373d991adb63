import { describe, expect, test } from "vitest";
import { GUEST_COUNT, STANDARD_INN } from "./bloody-inn";
import { ascending, clone, createRandom, isRefusal, nextMove, pick, range, without } from "./core";
import { deckWithout, pointStack, STANDARD_MATCH } from "./last-night";
import { handOf } from "./last-night/digital/round";
import { DIGITAL } from "./registry";
import { seedOf } from "./testing/seeds";

const LAST_NIGHT = { ...STANDARD_MATCH, recap: true };

/** Every digital game needs a row here: the options to try, and what it means to conserve its cards. */
const GAMES = {
  "last-night/digital": {
    options: [
      LAST_NIGHT,
      { ...LAST_NIGHT, accuseAfterReveal: true, shortMatch: true, recap: false, roundLimit: 3 },
    ],
    expectAllCards(match) {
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
  "bloody-inn/digital": {
    options: [
      STANDARD_INN,
      { ...STANDARD_INN, ruleSet: "published" },
      { ruleSet: "published", length: "long", unlimitedWealth: true, lodgeInRoomOrder: true },
    ],
    expectAllCards({ inn }) {
      const held = inn.players.flatMap(({ hand, corpses }) => [...hand, ...corpses]);
      const all = [
        ...inn.deck,
        ...inn.leftOut,
        ...inn.exit,
        ...inn.gone,
        ...inn.bistro,
        ...held,
        ...inn.rooms.flatMap(({ guest }) => guest ?? []),
      ];
      expect(ascending(all)).toEqual(range(GUEST_COUNT + inn.players.length * 2 + inn.rules.bistroPeasants));
    },
  },
};

const TABLES = Object.entries(DIGITAL).flatMap(([id, module]) =>
  range(module.rules.players.max - module.rules.players.min + 1, module.rules.players.min).flatMap((seats) =>
    GAMES[id].options.map((options, variant) => ({ id, seats, options, variant, module })),
  ),
);

describe.each(TABLES)("$id, $seats players, options $variant", ({ id, seats, options, module }) => {
  const { rules } = module;
  const matches = range(2, seats * 10).map((number) => {
    const random = createRandom(seedOf(number + 1000));
    const state = rules.setup(options, seats, seedOf(number));
    const steps = [];
    const choose = (view, seat) => rules.randomMove(view, seat, random);
    for (let next = nextMove(rules, state, choose); next; next = nextMove(rules, state, choose)) {
      const before = clone(state);
      steps.push({ ...next, before, events: clone(rules.step(state, next.actor, clone(next.move))) });
    }
    return { seed: seedOf(number), steps, end: state };
  });
  const steps = matches.flatMap((match) => match.steps);

  test("random matches end with a place for everyone, and conserve their cards", () => {
    for (const { end } of matches) expect(rules.result(end).standings).toHaveLength(seats);
    for (const { before, events } of steps) {
      expect(isRefusal(events)).toBe(false);
      GAMES[id].expectAllCards(before);
    }
  });

  test("a replay, parsed and passed through JSON at every move, gives the same events and state", () => {
    for (const { seed, steps, end } of matches) {
      let state = rules.setup(options, seats, seed);
      for (const { actor, move, events } of steps) {
        state = JSON.parse(JSON.stringify(state));
        expect(rules.step(state, actor, module.move.parse(move))).toEqual(events);
      }
      expect(state).toEqual(end);
    }
  });

  test("an illegal move is refused with a code and changes nothing", () => {
    const random = createRandom(seedOf(7));
    let refused = 0;
    for (const { before, actor } of steps) {
      for (const by of [actor, pick(random, [...range(seats + 1), "clock", "facilitator"])]) {
        const state = clone(before);
        const outcome = rules.step(state, by, clone(pick(random, steps).move));
        if (!isRefusal(outcome)) GAMES[id].expectAllCards(state);
        else {
          refused++;
          expect([outcome.refused, JSON.stringify(state)]).toEqual([
            expect.stringMatching(/^\w+$/),
            JSON.stringify(before),
          ]);
        }
      }
    }
    expect(refused).toBeGreaterThan(steps.length / 2);
  });

  test("every default move is legal", () => {
    for (const { before } of steps) {
      for (const { actor, defaultMove } of rules.prompts(before).filter((prompt) => !prompt.optional)) {
        expect(isRefusal(rules.step(clone(before), actor, defaultMove))).toBe(false);
      }
    }
  });

  test("a resampled world is a possible one, and gives the same view", () => {
    const random = createRandom(seedOf(8));
    for (const state of [...steps.map(({ before }) => before), ...matches.map(({ end }) => end)]) {
      const viewer = pick(random, [...range(seats), "screen"]);
      const view = rules.view(state, viewer);
      const world = rules.resample(view, random);
      expect(rules.view(world, viewer)).toEqual(view);
      GAMES[id].expectAllCards(world);
    }
  });
});
