import { expect, test } from "vitest";
import { noticesOf, playAsPerson, viewGame } from "./index";
import { connectionOf, DAY, INN, idOf, LAST_NIGHT, MAFIA, MINUTE, Scene, SECOND } from "./testing/scene";

const HOUR = 60 * MINUTE;
const THREE = ["Ari", "Bo", "Cho"];
const FIVE = [...THREE, "Dan", "Eun"];

/** A table that everyone has walked away from, with the notices that it gives from here on. */
function deserted(names, settings, until?) {
  const scene = Scene.playing(names, { timer: "day", ...settings });
  if (until) scene.playUntil(() => until(scene));
  scene.wait(21 * SECOND);
  const told = [];
  scene.onChange = (draft) =>
    told.push(...noticesOf(draft).map(({ userId, kind }) => `${userId.split(":")[1]} ${kind}`));
  scene.disconnect(...names);
  const asked = () => names.filter((name) => scene.homeOf(name).yourTurn);
  return { scene, told, asked };
}

const choose = (scene, name, move) => {
  const [{ id: prompt }] = viewGame(scene.table, connectionOf(name)).prompts;
  return scene.change((draft) =>
    playAsPerson(draft, idOf(name), { id: `${name} ${scene.table.seq}`, prompt, move }),
  );
};

test.each([
  ["halfDay", 12, 2],
  ["day", 24, 4],
  ["threeDays", 72, 12],
])("under %s a turn lasts %i hours, with a reminder %i before its end", (timer, hours, lead) => {
  const { scene, told, asked } = deserted(THREE, { module: INN, timer });
  const [name] = asked();
  const { seq } = scene.table;
  scene.wait((hours - lead) * HOUR - MINUTE);
  expect(told).toEqual([]);
  scene.wait(lead * HOUR);
  expect([told, scene.table.seq]).toEqual([[`${name} reminder`], seq]);
  scene.wait(MINUTE);
  expect(scene.member(name).missed).toBe(1);
  expect([told.at(-1), scene.room.paused]).toEqual([`${asked()[0]} turn`, null]);
});

test("being disconnected for hours is not being away, and the host keeps the role", () => {
  const { scene } = deserted(THREE, { module: INN });
  scene.connect("Bo");
  scene.wait(20 * HOUR);
  expect(scene.seenBy("Bo")).toMatchObject({ hostLent: false, members: THREE.map(() => ({ away: false })) });
});

test("a table that everyone has let run out pauses, and sends nothing more", () => {
  const { scene, told } = deserted(THREE, { module: LAST_NIGHT });
  scene.wait(2 * DAY);
  const sent = told.length;
  scene.wait(20 * DAY);
  expect([scene.room.paused, told.length]).toEqual(["idle", sent]);
});

test("the host cannot shorten the turns of people who are not there, and can lengthen them", () => {
  const { scene } = deserted(THREE, { module: INN });
  scene.connect("Ari");
  for (const timer of ["quick", "halfDay"])
    expect(scene.send("Ari", { type: "setTimer", timer })).toBe("othersNotHere");
  for (const timer of ["threeDays", "none", "threeDays"])
    expect(scene.send("Ari", { type: "setTimer", timer })).toBeUndefined();
});

test("the Inn's night ends by itself a minute after its last action, and that is nobody's turn", () => {
  const { scene, told } = deserted(THREE, { module: INN }, ({ view }) => view.phase === "dawn");
  expect(told).toEqual([]);
  scene.wait(40 * SECOND);
  expect(scene.view.phase).not.toBe("dawn");
});

test("a turn that ran out while the server was down is given again for hours", () => {
  const { scene } = deserted(THREE, { module: INN });
  const { seq } = scene.table;
  scene.now += 2 * DAY;
  scene.wait(3.9 * HOUR);
  expect(scene.table.seq).toBe(seq);
  scene.wait(0.2 * HOUR);
  expect(scene.table.seq).toBeGreaterThan(seq);
});

test("a turn that came just before a line was found dead is told after all", () => {
  const scene = Scene.playing(THREE, { module: INN, timer: "day" });
  const name = THREE.find((each) => scene.promptOf(each));
  scene.wait(15 * SECOND);
  scene.onChange = (draft) => expect(noticesOf(draft)).toMatchObject([{ userId: idOf(name), kind: "turn" }]);
  scene.disconnect(name);
  expect.assertions(1);
});

const WINDOWS = [
  [LAST_NIGHT, "culpritMove", () => ({ type: "tap", field: "keep" })],
  [LAST_NIGHT, "evidence", () => ({ type: "look" })],
  [MAFIA, "deal", () => ({ type: "look" })],
  [MAFIA, "night", (scene) => ({ type: "pick", target: scene.view.living[0] })],
];

test.each(WINDOWS)(
  "in %s the secret %s waits for every living seat, and shows nobody who has chosen",
  (module, step, moveAt) => {
    const scene = Scene.lobby(FIVE, { module, timer: "day" });
    scene.send("Ari", { type: "start" });
    scene.playUntil(() => scene.view.step === step && scene.table.clock.awaited.length > 0);
    const shownTo = (name) =>
      JSON.stringify([viewGame(scene.table, connectionOf(name)), scene.seenBy(name), scene.homeOf(name)]);
    const living = FIVE.filter((name) => scene.homeOf(name).yourTurn);
    const last = living.at(-1);
    expect(living.length).toBe(scene.view.living?.length ?? 5);
    const before = shownTo(last);
    for (const name of living.slice(0, -1)) {
      scene.wait(HOUR);
      expect(scene.homeOf(name).yourTurn).toBe(true);
      expect(choose(scene, name, moveAt(scene))).toBeUndefined();
      expect([scene.homeOf(name).yourTurn, scene.view.step, shownTo(last)]).toEqual([false, step, before]);
    }
    choose(scene, last, moveAt(scene));
    scene.wait(5 * SECOND);
    expect(scene.view.step).not.toBe(step);
  },
);

test("a secret window that someone lets pass closes with the turn, and marks nobody", () => {
  const { scene, told } = deserted(THREE, { module: LAST_NIGHT }, ({ view }) => view.step === "culpritMove");
  for (const name of ["Ari", "Bo"]) choose(scene, name, { type: "tap", field: "void" });
  scene.wait(DAY);
  expect(told[0]).toBe("Cho reminder");
  expect([scene.view.step, scene.member("Cho").missed]).toEqual(["accusation", 0]);
});

test("a secret window is short again as soon as the table goes back to a fast timer", () => {
  const scene = Scene.playing(THREE, { timer: "day" });
  scene.playUntil(() => scene.view.step === "culpritMove");
  scene.send("Ari", { type: "setTimer", timer: "standard" });
  scene.wait(15 * SECOND);
  expect(scene.view.step).toBe("accusation");
});

test("bots are dealt different temperaments in a game that has them, and the host can change one", () => {
  const scene = Scene.lobby(["Ari"]);
  for (const name of ["A", "B", "C", "D"]) scene.send("Ari", { type: "addBot", name, level: "hard" });
  const temperaments = () => scene.seenBy("Ari").members.map(({ temperament }) => temperament);
  expect(temperaments().toSorted()).toEqual(["brash", "frank", null, "sly", "wary"]);
  expect(scene.about("Ari", "setTemperament", "Ari", { temperament: "sly" })).toBe("notNow");
  expect(scene.about("Bo", "setTemperament", "A", { temperament: "sly" })).toBe("hostOnly");
  for (const name of ["A", "B"]) scene.about("Ari", "setTemperament", name, { temperament: "sly" });
  expect(temperaments().slice(1, 3)).toEqual(["sly", "sly"]);
  expect(Scene.playing(["Ari"], { module: INN, bots: ["A"] }).member("A").temperament).toBeNull();
});

test.each([
  ["day", [{ userId: idOf("Ari"), kind: "seated" }]],
  ["standard", []],
])("under %s, a host who has left the lobby is told of a newcomer: %j", (timer, told) => {
  const scene = Scene.lobby(["Ari"], { timer });
  scene.disconnect("Ari");
  const notices = [];
  scene.onChange = (draft) => notices.push(...noticesOf(draft));
  scene.connect("Bo");
  scene.send("Bo", { type: "sit", name: "Bo" });
  scene.send("Bo", { type: "ready", on: true });
  expect(notices).toMatchObject(told);
});
