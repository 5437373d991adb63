import { describe, expect, test } from "vitest";
import { DAY, INN, MINUTE, Scene, SECOND } from "./testing/scene";

const THREE = ["Ari", "Bo", "Cho"];
const FOUR = [...THREE, "Dan"];
const untimed = (names, more = {}) => Scene.playing(names, { timer: "none", ...more });

describe("leaving", () => {
  test("a match against bots waits for the one who left, and nothing moves meanwhile", () => {
    const scene = untimed(["Ari"], { bots: ["Colette", "Odile"] });
    scene.send("Ari", { type: "leave" });
    const { state } = scene.table;
    const keptUntil = scene.now + 30 * DAY;
    scene.wait(29 * DAY);
    expect(scene.table.state).toBe(state);
    expect(scene.homeOf("Ari")).toMatchObject({
      stage: "playing",
      standIn: true,
      yourTurn: false,
      keptUntil,
    });
    scene.send("Ari", { type: "comeBack" });
    scene.playUntil();
    expect(scene.room.ending.reason).toBe("played");
  });

  test("when both people leave, either can take their seat back", () => {
    const scene = Scene.playing(["Ari", "Bo"], { module: INN });
    for (const name of ["Ari", "Bo"]) scene.send(name, { type: "leave" });
    scene.wait(DAY);
    expect(scene.send("Bo", { type: "comeBack" })).toBeUndefined();
    expect(scene.seenBy("Bo")).toMatchObject({ stage: "playing", keptUntil: null, you: { host: true } });
  });

  test("a table that nobody comes back to ends after 30 days, and says why", () => {
    const scene = untimed(["Ari"], { module: INN });
    scene.send("Ari", { type: "leave" });
    scene.disconnect("Ari");
    scene.wait(30 * DAY);
    expect(scene.homeOf("Ari")).toMatchObject({ stage: "abandoned", ending: "expired", missedEnd: true });
  });

  test("a stranger cannot sit down and play out a match that is being kept", () => {
    const scene = untimed(["Ari"], { bots: ["Colette", "Odile"] });
    scene.send("Ari", { type: "leave" });
    expect(scene.send("Xia", { type: "sit", name: "Xia" })).toBe("tablePaused");
  });

  test("a leaver's place at a full table is kept", () => {
    const scene = untimed([...FOUR, "Eun", "Fay"]);
    scene.send("Fay", { type: "leave" });
    expect(scene.send("Xia", { type: "sit", name: "Xia" })).toBe("tableFull");
  });

  test("giving up is for good, and ends the match only once nobody can come back", () => {
    const scene = untimed(["Ari", "Bo"], { module: INN });
    scene.send("Bo", { type: "leave" });
    scene.send("Ari", { type: "giveUp" });
    expect([scene.stage, scene.homeOf("Ari")]).toEqual(["playing", null]);
    expect(scene.send("Ari", { type: "comeBack" })).toBe("gaveUp");
    scene.send("Bo", { type: "giveUp" });
    expect(scene.room.ending.reason).toBe("gaveUp");
  });
});

describe("a vote to end", () => {
  test("waits for players whose phones are in their pockets", () => {
    const scene = untimed(THREE);
    scene.disconnect("Bo", "Cho");
    scene.wait(2 * DAY);
    scene.vote("Ari");
    expect(scene.stage).toBe("playing");
    expect(scene.homeOf("Bo").voteOpen).toBe(true);
  });

  test("needs more than half, and seats on one device have one vote", () => {
    const scene = Scene.lobby(["Ari", "Bo"], { module: INN });
    for (const name of ["Eun", "Fay"]) scene.send("Ari", { type: "addLocal", name });
    scene.send("Ari", { type: "start" });
    scene.vote("Ari");
    expect(scene.seenBy("Bo").votes).toContainEqual(
      expect.objectContaining({ motion: "end", needed: 2, decides: true }),
    );
  });

  test("is counted again when someone leaves, who is told so first", () => {
    const scene = untimed(["Ari", "Bo"], { module: INN });
    scene.vote("Ari");
    expect(scene.seenBy("Bo").you.leavingEnds).toBe(true);
    scene.send("Bo", { type: "leave" });
    expect(scene.room.ending).toEqual({ reason: "voted", by: [scene.member("Ari").id] });
  });

  test("goes with a voter who leaves", () => {
    const scene = untimed(FOUR);
    scene.vote("Bo");
    scene.send("Bo", { type: "leave" });
    scene.send("Bo", { type: "comeBack" });
    expect(scene.seenBy("Ari").votes.flatMap(({ by }) => by)).toEqual([]);
  });

  test("that has become the deciding one is refused until its voter has been warned", () => {
    const scene = untimed(THREE);
    expect(scene.vote("Ari", "end", { warned: false })).toBeUndefined();
    expect(scene.vote("Bo", "end", { warned: false })).toBe("voteDecides");
    scene.vote("Bo", "end", { warned: true });
    expect(scene.stage).toBe("abandoned");
    expect(scene.vote("Bo", "end", { warned: true })).toBeUndefined();
  });

  test("is not for spectators, or for newcomers who have not played", () => {
    const scene = untimed(THREE);
    scene.send("Xia", { type: "sit", name: "Xia" });
    expect([scene.vote("Xia"), scene.vote("Wes")]).toEqual(["playersDecide", "playersDecide"]);
  });

  test("is not carried by whoever is last to drop when the Wi-Fi fails", () => {
    const scene = Scene.playing(["Ari", "Bo"], { module: INN, timer: "relaxed" });
    scene.vote("Ari");
    scene.disconnect("Bo");
    scene.wait(SECOND);
    scene.disconnect("Ari");
    scene.wait(10 * MINUTE);
    expect(scene.stage).toBe("playing");
  });

  test("is not for the first one back to decide when everyone was cut off", () => {
    for (const gone of [66 * SECOND, 10 * MINUTE]) {
      const scene = Scene.playing(THREE, { module: INN });
      scene.disconnect(...THREE);
      scene.wait(gone);
      scene.connect("Cho");
      scene.vote("Cho");
      expect([scene.stage, scene.seenBy("Cho").members.filter(({ away }) => away)]).toEqual(["playing", []]);
    }
  });

  test("is not carried by removing those who are against it", () => {
    const scene = untimed(THREE, { bots: ["Odile"] });
    scene.vote("Ari");
    for (const name of ["Bo", "Cho"]) expect(scene.about("Ari", "kick", name)).toBeUndefined();
    expect(scene.stage).toBe("playing");
  });

  test.each(["leave", "giveUp"])("that was cast while a %s was on its way refuses it", (type) => {
    const scene = untimed(["Ari", "Bo"], { module: INN });
    scene.vote("Ari");
    expect([scene.send("Bo", { type, warned: false }), scene.stage]).toEqual(["leavingEnds", "playing"]);
  });

  test("is news to whoever was not looking, until they have looked", () => {
    const scene = untimed(THREE);
    scene.disconnect("Cho");
    for (const name of ["Ari", "Bo"]) scene.vote(name);
    expect(THREE.map((name) => scene.homeOf(name).missedEnd)).toEqual([false, false, true]);
    scene.connect("Cho");
    expect([scene.homeOf("Cho").missedEnd, scene.seenBy("Cho").ending.reason]).toEqual([false, "voted"]);
  });
});

test("a vote to stop and score takes effect when the case is closed, and the match stays rated", () => {
  const scene = untimed(THREE);
  for (const name of ["Bo", "Cho"]) scene.vote(name, "stop");
  expect(scene.stage).toBe("playing");
  scene.playUntil();
  expect([scene.view.closedCases.length, scene.room.ending.reason]).toEqual([1, "stopped"]);
  expect(scene.seenBy("Ari").rated).toBe(true);
});

describe("being away", () => {
  const isAway = (scene, name) => scene.seenBy("Ari").members.find((member) => member.name === name).away;

  test("begins after a minute without a connection at a timed table, and ends with one", () => {
    const scene = Scene.playing(THREE, { timer: "relaxed" });
    scene.disconnect("Bo");
    scene.move("Ari");
    scene.wait(MINUTE - 1);
    expect(isAway(scene, "Bo")).toBe(false);
    scene.wait(1);
    expect(isAway(scene, "Bo")).toBe(true);
    scene.connect("Bo");
    expect(isAway(scene, "Bo")).toBe(false);
  });

  test("begins with the second decision in a row that runs out", () => {
    const scene = Scene.playing(THREE);
    const missed = (count) => () => scene.member("Bo").missed === count;
    scene.playUntil(missed(1), ["Ari", "Cho"]);
    expect(isAway(scene, "Bo")).toBe(false);
    scene.playUntil(missed(2), ["Ari", "Cho"]);
    expect(isAway(scene, "Bo")).toBe(true);
  });

  test("begins after three days on one's turn where there is no timer", () => {
    const scene = untimed(THREE);
    scene.disconnect("Bo", "Cho");
    scene.move("Ari");
    scene.move("Cho");
    scene.wait(3 * DAY - 1);
    expect(isAway(scene, "Bo")).toBe(false);
    scene.wait(1);
    expect(THREE.map((name) => isAway(scene, name))).toEqual([false, true, false]);
  });

  test("does not begin during a pause, which also keeps the time that was left", () => {
    const scene = Scene.playing(THREE);
    scene.wait(10 * SECOND);
    scene.send("Ari", { type: "wait", on: true });
    scene.disconnect("Bo");
    scene.wait(30 * MINUTE);
    scene.send("Ari", { type: "wait", on: false });
    expect(isAway(scene, "Bo")).toBe(false);
    expect(Object.values(scene.table.clock.deadlines)).toEqual(Array(3).fill(scene.now + 20 * SECOND));
  });

  test("does not begin while the server is down", () => {
    const scene = Scene.playing(THREE);
    scene.disconnect("Bo", "Cho");
    scene.now += 10 * MINUTE;
    scene.tick();
    expect(THREE.filter((name) => isAway(scene, name))).toEqual([]);
  });

  test("cannot be brought about by a host who starts the timers behind people's backs", () => {
    const scene = untimed(THREE);
    scene.disconnect("Bo", "Cho");
    expect(scene.send("Ari", { type: "setTimer", timer: "quick" })).toBe("othersNotHere");
    for (const name of ["Ari", "Bo"]) scene.vote(name, "timer");
    expect(scene.room.timer).toBe("standard");
  });
});

describe("the host's Wait", () => {
  const timed = () => Scene.playing(["Ari", "Bo"], { module: INN });
  const wait = (scene, on) => scene.send("Ari", { type: "wait", on });

  test("for someone who has dropped out stops their minute, and can be taken back", () => {
    const scene = timed();
    scene.disconnect("Bo");
    wait(scene, true);
    scene.wait(2 * MINUTE);
    expect([scene.member("Bo").absent, wait(scene, false)]).toEqual([null, undefined]);
  });

  test("holds for 15 minutes for those who put their phones away during it, however often it is sent", () => {
    const scene = timed();
    wait(scene, true);
    scene.disconnect("Bo");
    scene.wait(15 * MINUTE - 1);
    expect([wait(scene, true), wait(scene, false)]).toEqual([undefined, "pauseHolds"]);
    scene.wait(1);
    expect([wait(scene, false), wait(scene, true)]).toEqual([undefined, undefined]);
  });

  test("cannot at once undo a vote to run the timers, and nor can turning them off", () => {
    const scene = untimed(THREE);
    for (const name of ["Bo", "Cho"]) scene.vote(name, "timer");
    const turnOff = () => scene.send("Ari", { type: "setTimer", timer: "none" });
    expect([wait(scene, true), turnOff()]).toEqual(["voteHolds", "voteHolds"]);
    scene.now += 5 * MINUTE;
    expect(turnOff()).toBeUndefined();
  });
});
