import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoom, rulesOf } from "./index";
import { Referee } from "./testing/referee";
import { DAY, INN, idOf, LAST_NIGHT, MINUTE, Scene, SECOND } from "./testing/scene";

const PLAYERS = ["Ari", "Bo", "Cho", "Dan"];
/** Wes watches from the start. The others are strangers who have the code. */
const PEOPLE = [...PLAYERS, "Wes", "Xia", "Yun"];
const WAITS = [5 * SECOND, 35 * SECOND, 61 * SECOND, 3 * MINUTE, 10 * MINUTE, 3 * DAY, 31 * DAY];

const pickFrom = (list, pick) => list[pick % list.length];
const send = (make) => (scene, who, pick, on) => scene.send(who, make({ scene, who, pick, on }));
const plain = (type) => send(({ on }) => ({ type, on }));
const aboutSeat = (type) =>
  send(({ scene, pick }) => ({
    ...{ type, to: pick % 3, name: `Name ${pick}` },
    member: pickFrom(scene.room.members, pick)?.id ?? "none",
  }));
const voteOn = (motion) => send(({ pick }) => ({ type: "vote", motion, on: pick % 5 > 0 }));

/** Everything that can happen, with how often it does. */
const ACTIONS = {
  connect: [4, (scene, who, pick) => scene.connect(who, pick % 6 === 0)],
  disconnect: [8, (scene, who) => scene.disconnect(who)],
  wait: [8, (scene, _, pick) => scene.wait(pickFrom(WAITS, pick))],
  move: [4, (scene, who) => scene.move(who)],
  playOn: [3, (scene, who, pick) => playOn(scene, who, pick)],
  sit: [2, send(({ who }) => ({ type: "sit", name: who }))],
  askForSeat: [4, (scene, _, pick, on) => aboutSeat("askForSeat")(scene, on ? "Xia" : "Yun", pick)],
  askAsPlayer: [1, aboutSeat("askForSeat")],
  answerRequest: [
    8,
    send(({ scene, pick }) => ({
      type: "answerRequest",
      request: pickFrom(scene.room.requests, pick)?.id ?? "none",
      allow: pick % 7 > 0,
    })),
  ],
  voteToEnd: [3, voteOn("end")],
  voteToStop: [3, voteOn("stop")],
  twoVoteToStop: [1, (scene, who) => ["Ari", who].map((name) => scene.vote(name, "stop"))],
  voteForTimer: [1, voteOn("timer")],
  leave: [3, plain("leave")],
  comeBack: [3, plain("comeBack")],
  giveUp: [1, plain("giveUp")],
  standIn: [4, aboutSeat("standIn")],
  kick: [3, aboutSeat("kick")],
  liftRemoval: [
    1,
    send(({ scene }) => ({ type: "liftRemoval", removed: scene.room.removed[0]?.id ?? "none" })),
  ],
  setTimer: [
    2,
    send(({ on, pick }) => ({ type: "setTimer", timer: on ? "quick" : pickFrom(["none", "day"], pick) })),
  ],
  addBot: [1, send(({ pick }) => ({ type: "addBot", name: `Bot ${pick}`, level: "easy" }))],
  addLocal: [1, send(({ pick }) => ({ type: "addLocal", name: `Friend ${pick}` }))],
  chat: [1, send(({ pick }) => ({ type: "chat", id: `line${pick}`, text: "Hello" }))],
  setOptions: [1, send(({ on }) => ({ type: "setOptions", options: { recap: on } }))],
  start: [3, plain("start")],
  pause: [2, plain("wait")],
  ...Object.fromEntries(["lock", "list", "ready", "withdrawRequest"].map((type) => [type, [1, plain(type)]])),
  ...Object.fromEntries(["makeHost", "reorder", "rename"].map((type) => [type, [1, aboutSeat(type)]])),
};

/** Some moves by everyone, or by all but one. */
function playOn(scene, idle, pick) {
  const names = PEOPLE.filter((name) => pick % 2 === 0 || name !== idle);
  for (let step = 0; step < pick * 2 && scene.stage === "playing"; step++)
    if (!names.some((name) => scene.move(name)) && !scene.moveBot()) scene.tick(scene.now + 2 * MINUTE);
}

/** Plays a copy of the table to its result with one person only. All the others are never seen again. */
function finishAlone(original, referee, pick) {
  const scene = original.fork();
  if (scene.stage === "lobby") {
    const host = referee.host ?? "Zoe";
    scene.send(host, { type: "sit", name: "Zoe" });
    for (const name of ["Bot A", "Bot B"]) scene.send(host, { type: "addBot", name, level: "easy" });
    expect(scene.send(host, { type: "start" })).toBeUndefined();
    return;
  }
  const dealt = rulesOf(scene.table).seats(scene.table.state);
  const holders = PEOPLE.filter(
    (name) => scene.homeOf(name) && referee.seatsOf(name).some((seat) => seat < dealt),
  );
  const candidates = holders.filter((name) => !scene.fork().send(name, { type: "comeBack" }));
  const survivor = pickFrom(candidates, pick) ?? PEOPLE.find((name) => scene.homeOf(name));
  scene.disconnect(...PEOPLE);
  scene.connect(survivor);
  scene.send(survivor, { type: "comeBack" });
  const replaceAway = () =>
    scene.room.members.some(
      ({ id, userId, standIn }, seat) =>
        scene.table.clock.asked.includes(seat) &&
        userId !== idOf(survivor) &&
        !standIn &&
        !scene.send(survivor, { type: "standIn", member: id }),
    );
  const resume = () => scene.room.paused === "idle" && !scene.send(survivor, { type: "comeBack" });
  while (scene.stage === "playing")
    if (!scene.move(survivor) && !scene.moveBot() && !replaceAway() && !resume() && !scene.tick())
      throw new Error(`${survivor} cannot finish the match`);
}

const action = fc.record({
  kind: fc.oneof(
    ...Object.entries(ACTIONS).map(([kind, [weight]]) => ({ weight, arbitrary: fc.constant(kind) })),
  ),
  who: fc.constantFrom(...PEOPLE, ...PLAYERS, ...PLAYERS, "Ari", "Ari"),
  pick: fc.noBias(fc.nat(59)),
  on: fc.boolean(),
});

const opening = fc.record({
  module: fc.constantFrom(LAST_NIGHT, INN),
  timer: fc.constantFrom("standard", "none", "halfDay"),
  people: fc.integer({ min: 1, max: 4 }),
  started: fc.constantFrom(true, true, true, false),
});

function open({ people, started, ...settings }) {
  const scene = Scene.lobby(PLAYERS.slice(0, people), settings);
  scene.connect("Wes");
  const least = settings.module === INN ? 2 : 3;
  for (const name of ["Colette", "Odile"].slice(0, Math.max(0, least - people)))
    scene.send("Ari", { type: "addBot", name, level: "easy" });
  if (started) scene.send("Ari", { type: "start" });
  return scene;
}

test("whatever people send, no one of them ends, voids or takes over a table, and it can still be finished", () => {
  const steps = fc.array(action, { minLength: 1, maxLength: 70, size: "max" });
  fc.assert(
    fc.property(fc.noBias(opening), fc.noBias(steps), (setUp, actions) => {
      const scene = open(setUp);
      const referee = new Referee(scene, PEOPLE);
      for (const { kind, who, pick, on } of actions) {
        const before = scene.table;
        ACTIONS[kind][1](scene, who, pick, on);
        if (scene.table === before) continue;
        referee.checkSecrets();
        referee.checkHomeLists();
        expect(readRoom(JSON.parse(JSON.stringify(scene.room)))).toEqual(scene.room);
        if (!scene.room.ending) finishAlone(scene, referee, pick);
      }
    }),
    { seed: 2, numRuns: 300 },
  );
  expect([...Referee.met].sort()).toEqual([
    "expired",
    "gaveUp",
    "host lent",
    "played",
    "removed",
    "seat moved",
    "stand-in for another",
    "stopped",
    "voted",
  ]);
}, 300_000);
