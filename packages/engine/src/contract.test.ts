import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "./catalogue";
import { checkOpening, clone, isRefusal, range, restore, submit } from "./core";
import { recordedFacts, recordedOptions, recordedWord } from "./core/history-fields";
import { DIGITAL, MODULES } from "./registry";
import { dice, KITS, nextVersionOf, someLegalMove } from "./testing";
import { seedOf } from "./testing/seeds";

const LONGEST_MATCH = 5000;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Plays on to the result, in place, and gives every step with the state before it. */
function playToEnd(id, rules, state, roll) {
  const steps = [];
  for (let next = someLegalMove(id, rules, state, roll); next; next = someLegalMove(id, rules, state, roll)) {
    const before = clone(state);
    steps.push({ ...next, before, events: clone(rules.step(state, next.actor, clone(next.move))) });
    if (steps.length > LONGEST_MATCH) throw new Error("The match does not end");
  }
  return steps;
}

/** What the table waits for and how long, which everyone can see. */
const waitsOf = (rules, state) =>
  rules.prompts(state).flatMap(({ actor, seconds, optional }) => (optional ? [] : { actor, seconds }));

/** How a viewer could tell this state from another that the rules say is the same to them. */
function leaksOf(rules, state, viewer, random) {
  const twin = rules.resample(rules.view(state, viewer), random);
  const differs = (seenIn) => !isDeepStrictEqual(seenIn(state), seenIn(twin));
  return [
    ...(differs((each) => rules.view(each, viewer)) ? ["content"] : []),
    ...(differs((each) => waitsOf(rules, each)) ? ["timing"] : []),
  ];
}

const WITH_SECRETS = Object.entries(DIGITAL).filter(([, { rules }]) => !rules.openHands);

describe.each(WITH_SECRETS)("the secrets of %s", (id, { rules }) => {
  const secretOf = (state) => JSON.stringify(rules.view(state, 0));
  const leaky = {
    content: { view: (state, viewer) => ({ ...rules.view(state, viewer), leak: secretOf(state) }) },
    timing: {
      prompts: (state) => rules.prompts(state).map((each) => ({ ...each, seconds: secretOf(state).length })),
    },
  };
  const leaksIn = (tried) => {
    const { random } = dice(9);
    const found = KITS[id].options.flatMap((options, number) =>
      playToEnd(id, rules, rules.setup(options, rules.players.max, seedOf(number)), dice(number)).flatMap(
        ({ before }) =>
          [1, "screen", "spectator"].flatMap((viewer) => leaksOf(tried, before, viewer, random)),
      ),
    );
    return [...new Set(found)];
  };

  test("change neither what a viewer sees nor how long the table waits", () => {
    expect(leaksIn(rules)).toEqual([]);
  });

  test.each(Object.keys(leaky))("would be found in a planted leak of %s", (kind) => {
    expect(leaksIn({ ...rules, ...leaky[kind] })).toEqual([kind]);
  });
});

describe.each(Object.entries(MODULES))("%s", (id, module) => {
  const { rules, game, history } = module;
  const { options: optionSets, expectSound, someMove } = KITS[id];
  const { min, max } = rules.players;

  test("it seats as many as the catalogue says", () => {
    expect(rules.players).toEqual(CATALOGUE[game].players);
  });

  test.each(range(rules.version, 1))(
    "a snapshot that version %i stored is read, and plays to the end",
    (version) => {
      const file = new URL(`games/${game}/fixtures/${id.split("/")[1]}-${version}.json`, import.meta.url);
      const state = restore(rules, JSON.parse(readFileSync(file, "utf8")), version);
      expectSound(state);
      expect(playToEnd(id, rules, state, dice(version)).length).toBeGreaterThan(0);
      expect(rules.result(state)).not.toBeNull();
    },
  );

  test("a snapshot from a later version is refused, and not misread", () => {
    const state = rules.setup(optionSets[0], min, seedOf(1));
    expect(() => restore(rules, state, rules.version + 1)).toThrow("cannot read a snapshot");
  });

  const tables = range(max - min + 1, min).flatMap((seats) =>
    optionSets.map((options, variant) => ({ seats, options, variant })),
  );

  describe.each(tables)("$seats players, options $variant", ({ seats, options, variant }) => {
    const matches = range(id in DIGITAL ? 2 : 4, seats * 10 + variant * 100).map((number) => {
      const state = rules.setup(options, seats, seedOf(number));
      return { seed: seedOf(number), steps: playToEnd(id, rules, state, dice(number + 1000)), end: state };
    });
    const steps = matches.flatMap((match) => match.steps);

    test("its parser takes these options as they are", () => {
      expect(module.options.parse(options)).toEqual(options);
      expect(checkOpening(rules, options, seats)).toBeNull();
      // The history keeps those that are set.
      const kept = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
      expect(recordedOptions.parse(kept)).toEqual(kept);
    });

    test("random matches end with a place for everyone who played, and every state is sound", () => {
      for (const { end } of matches) {
        const { standings, stoppedEarly } = rules.result(end);
        const ranked = standings.map(({ seat }) => seat).sort((a, b) => a - b);
        // A companion's players come and go, and its match can be stopped before anyone has played.
        if (id in DIGITAL || !history.seated) expect(ranked).toEqual(range(seats));
        else if (ranked.length === 0)
          expect([stoppedEarly, history.seated(end).length >= min]).toEqual([true, true]);
        else expect(range(rules.seats(end))).toEqual(expect.arrayContaining(ranked));
        expectSound(end);
      }
      for (const { before, events } of steps) {
        expect(isRefusal(events)).toBe(false);
        expectSound(before);
      }
    });

    test("a replay, parsed and passed through JSON at every move, gives the same events and state", () => {
      for (const { seed, steps, end } of matches) {
        let state = rules.setup(options, seats, seed);
        for (const { actor, move, events } of steps) {
          state = throughJson(state);
          expect(rules.step(state, actor, module.move.parse(move))).toEqual(events);
        }
        expect(state).toEqual(end);
      }
    });

    test("a table that submits the same moves changes no state that it has stored, and ends the same", () => {
      for (const { seed, steps, end } of matches) {
        let state = rules.setup(options, seats, seed);
        for (const { actor, move, events } of steps) {
          const { id: prompt } = rules.prompts(state).find((open) => open.actor === actor);
          const outcome = submit(rules, frozen(state), actor, { id: "", prompt, at: 0, move: clone(move) });
          expect(outcome.entry.events).toEqual(events);
          state = outcome.state;
        }
        expect(state).toEqual(end);
      }
    });

    test("a match that a later version takes up halfway goes through `upgrade`, and ends the same", () => {
      const later = nextVersionOf(rules);
      for (const { steps, end } of matches) {
        const rest = steps.slice(Math.floor(steps.length / 2));
        const state = restore(later, throughJson(rest[0].before), rules.version);
        for (const { actor, move, events } of rest)
          expect(later.step(state, actor, clone(move))).toEqual(events);
        expect(later.result(state)).toEqual(rules.result(end));
      }
    });

    test("an illegal move is refused with a code and changes nothing", () => {
      const roll = dice(7);
      let refused = 0;
      for (const { before, actor } of steps) {
        const anyone = () => roll.pick([...range(seats + 1), "clock", "facilitator"]);
        const tries = [actor, anyone()].map((by) => [by, roll.pick(steps).move]);
        for (const by of someMove ? [actor, actor, anyone(), anyone()] : [])
          tries.push([by, someMove(roll, rules.view(before, "screen"))]);
        for (const [by, move] of tries) {
          const state = clone(before);
          const outcome = rules.step(state, by, clone(move));
          if (!isRefusal(outcome)) expectSound(state);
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

    test("every move answers a prompt of its actor's, and every default move is legal", () => {
      for (const { before, actor } of steps) {
        const prompts = rules.prompts(before);
        expect(prompts.map((prompt) => prompt.actor)).toContain(actor);
        // A companion waits for as long as it takes.
        for (const prompt of id in DIGITAL ? prompts.filter(({ optional }) => !optional) : [])
          expect(isRefusal(rules.step(clone(before), prompt.actor, prompt.defaultMove))).toBe(false);
      }
    });

    test("what the history keeps of each seat can be exported and read again", () => {
      for (const { end } of matches) {
        for (const { seat } of rules.result(end).standings) {
          const { details, facts, team, role } = history.summarize(end, seat);
          for (const word of [team, role])
            expect(recordedWord.safeParse(word).success).toBe(CATALOGUE[game].bySides === true);
          expect(CATALOGUE[game].details.nullable().parse(throughJson(details))).toEqual(details);
          expect(recordedFacts.parse(facts)).toEqual(facts);
          expect(recordedWord.safeParse(rules.result(end).decidedBy).success).toBe(true);
        }
      }
    });

    if (id in DIGITAL)
      test("a resampled world is a possible one, and gives the same view", () => {
        const { pick, random } = dice(8);
        for (const state of [...steps.map(({ before }) => before), ...matches.map(({ end }) => end)]) {
          const viewer = pick([...range(seats), "screen"]);
          const view = rules.view(state, viewer);
          const world = rules.resample(view, random);
          expect(rules.view(world, viewer)).toEqual(view);
          expectSound(world);
        }
      });
  });
});
