import { describe, expect, test } from "vitest";
import { clone, range, shuffle } from "../../../core";
import { dice, KITS, someLegalMove } from "../../../testing";
import { seedOf } from "../../../testing/seeds";
import { townOf } from "../testing/town";
import { holderNumber } from "./match";
import { mafiaCompanion as rules } from "./rules";
import { nightScript, USUAL_PACE } from "./script";

const [NEXT, UNDO] = [{ type: "next" }, { type: "undo" }];
const pick = (target) => ({ type: "pick", target });

/** One device with the roles fixed, on the first day. */
function table(letters, more = {}) {
  const { roles, options } = townOf(letters, { device: "middle", ...more });
  const state = rules.setup(options, roles.length, seedOf(1));
  Object.assign(state.present, { roles, calling: range(roles.length) });
  const send = (move) => rules.step(state, "facilitator", move).refused;
  const play = (...moves) => expect(moves.map(send)).toEqual(moves.map(() => undefined));
  const view = (viewer = "screen") => rules.view(state, viewer);
  const accuse = (seat) =>
    play(NEXT, { type: "hands", hands: roles.map((_, each) => Number(each === seat)) });
  const execute = (seat) => {
    accuse(seat);
    play(NEXT, { type: "verdict", yes: 2, no: 1 });
  };
  const toNight = () => {
    accuse(null);
    play(NEXT);
  };
  while (view().step !== "talk") play(NEXT);
  return { send, play, view, accuse, execute, toNight };
}

const cuesOf = (view) => nightScript(view, USUAL_PACE).map(({ cue }) => cue.id);

describe("with the device in the middle", () => {
  test("each role is called in turn, and two of a kind one by one", () => {
    const { toNight, play, view } = table("MDDPPcc");
    toNight();
    expect(cuesOf(view()).filter((id) => id.endsWith("Up"))).toEqual(
      ["mafia", "firstDoctor", "secondDoctor", "firstPolice", "secondPolice", "heads"].map(
        (who) => `${who}Up`,
      ),
    );
    play(pick(5), pick(6), pick(5), pick(0), pick(6), NEXT);
    expect([view().deaths, ...[3, 4].map((seat) => view(seat).own.findings)]).toEqual([
      [],
      [{ night: 2, seat: 0, isMafia: true }],
      [{ night: 2, seat: 6, isMafia: false }],
    ]);
  });

  test("being the first of two says nothing of where the second sits", () => {
    const firstSitsEarlier = range(200).filter((number) => {
      const { present } = rules.setup(townOf("MPPcccc").options, 7, seedOf(number));
      return holderNumber(present, present.roles.indexOf("police")) === 0;
    });
    expect(Math.abs(firstSitsEarlier.length - 100)).toBeLessThan(25);
  });

  test("a dead role is called for as long, and its pick does nothing", () => {
    const [withDoctor, without] = ["MPcDcc", "MPDccc"].map((letters) => table(letters));
    for (const { execute, play } of [withDoctor, without]) {
      execute(2);
      play(NEXT);
    }
    expect(nightScript(without.view(), USUAL_PACE)).toEqual(nightScript(withDoctor.view(), USUAL_PACE));
    for (const { play } of [withDoctor, without]) play(pick(4), pick(4), pick(null), NEXT);
    expect([withDoctor, without].map(({ view }) => view().days[1].victim)).toEqual([null, 4]);
  });

  test("a night that is broken off goes on from its turn, and the police cannot look twice", () => {
    const { toNight, play, send, view } = table("MPDcc");
    toNight();
    play(pick(3));
    expect([send(NEXT), cuesOf(view()).slice(0, 2)]).toEqual(["notNow", ["headsDown", "doctorUp"]]);
    play(pick(null), pick(4));
    expect([send(pick(0)), send(UNDO)]).toEqual(["notNow", "undoPastReveal"]);
    expect(cuesOf(view())).toEqual(["headsDown", "policeUp", "policeAnswer", "policeDown", "headsUp"]);
  });
});

test("passed round, every living player has a turn, and one who is skipped picks nobody", () => {
  const { execute, play, view } = table("MMPDccc", { device: "passed" });
  execute(4);
  play(NEXT, pick(5), NEXT);
  expect(view(1).own.nights[1].picks[0]).toBe(5);
  play(pick(5), NEXT, pick(1), NEXT, pick(null), pick(0), NEXT, pick(0), NEXT, NEXT);
  expect([view().days[1].victim, view(2).own.findings]).toEqual([5, [{ night: 2, seat: 1, isMafia: true }]]);
});

describe("undo", () => {
  test("takes back a count and an execution, and passes over a look at a card", () => {
    const { execute, play, send, view } = table("MMPDccc");
    execute(3);
    play({ type: "peek", seat: 1 }, UNDO);
    expect([view().step, view().living.length]).toEqual(["verdict", 7]);
    play(UNDO, UNDO, UNDO);
    expect([view().step, send(UNDO)]).toEqual(["talk", "undoPastReveal"]);
  });

  test.each([
    ["a role was shown", "MMPDccc", 3, { revealDead: true }],
    ["the game is over", "MPDccc", 0, {}],
    ["the game goes on where it might have ended", "MPDccc", 3, {}],
  ])("is refused once %s", (_, roles, seat, options) => {
    const { execute, send } = table(roles, options);
    execute(seat);
    expect(send(UNDO)).toBe("undoPastReveal");
  });
});

test("more hands than voters, and hands for the dead, are refused", () => {
  const { play, send } = table("MPDccc");
  play({ type: "leave", seat: 5 }, NEXT);
  const hands = (...counts) => send({ type: "hands", hands: counts });
  expect([hands(3, 3, 0, 0, 0, 0), hands(0, 0, 0, 0, 0, 1), hands(3, 2, 0, 0, 0, 0)]).toEqual([
    "tooManyHands",
    "notAlive",
    undefined,
  ]);
  play(NEXT);
  expect(send({ type: "verdict", yes: 3, no: 2 })).toBe("tooManyHands");
});

test("taking someone out and putting them back is no way to clear them", () => {
  const { play, send } = table("MPDcc");
  play({ type: "leave", seat: 3 });
  expect(send(UNDO)).toBe("undoPastReveal");
});

test("the last of the mafia going home ends the game", () => {
  const { play, view } = table("MPDcc");
  play({ type: "leave", seat: 0 });
  expect(view().story).toMatchObject({ winner: "citizens", by: "left" });
});

/** The states of random matches at which the room could tell two deals apart, by what it sees or hears. */
function tellsIn(shownBy) {
  const roll = dice(4);
  return KITS["mafia/companion"].options.flatMap((options, number) => {
    const state = rules.setup({ ...options, revealDead: false }, 9, seedOf(number));
    const tells = [];
    while (!rules.result(state)) {
      const twin = clone(state);
      shuffle(roll.random, twin.present.roles);
      for (const night of twin.present.nights) night.picks = range(9).map(() => null);
      if (JSON.stringify(shownBy(state)) !== JSON.stringify(shownBy(twin))) tells.push(state.present.step);
      rules.step(state, "facilitator", someLegalMove("mafia/companion", rules, state, roll).move);
    }
    return tells;
  });
}

test("the screen and the night's script are the same whoever holds which role, and a planted leak is caught", () => {
  const shown = (state) => [
    rules.view(state, "screen"),
    nightScript(rules.view(state, "screen"), USUAL_PACE),
  ];
  const hurriesTheDead = (state) => {
    const view = rules.view(state, "screen");
    const doctorLives = view.living.includes(state.present.roles.indexOf("doctor"));
    return nightScript(view, { pick: doctorLives ? 8 : 4 });
  };
  expect(tellsIn(shown)).toEqual([]);
  expect(tellsIn(hurriesTheDead)).toContain("night");
});
