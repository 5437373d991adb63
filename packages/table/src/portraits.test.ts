import { createRandom, PORTRAITS, pick, randomBelow, range } from "@nightkeeper/engine/core";
import { expect, test } from "vitest";
import { readRoom, rematchOf } from "./index";
import { idOf, Scene } from "./testing/scene";

const facesAt = (scene) =>
  Object.fromEntries(scene.seenBy("Ari").members.map(({ name, portrait }) => [name, portrait]));

test("a player gets the portrait that they came with, or the next free one", () => {
  const scene = Scene.lobby(["Ari"]);
  scene.send("Bo", { type: "sit", name: "Bo", portrait: 15 });
  scene.send("Cho", { type: "sit", name: "Cho", portrait: 15 });
  expect(facesAt(scene)).toEqual({ Ari: 0, Bo: 15, Cho: 1 });
});

test("a person's portrait cannot be taken, a bot's can, and none changes once the match has begun", () => {
  const scene = Scene.lobby(["Ari", "Bo"]);
  scene.send("Ari", { type: "addBot", name: "Odile", level: "easy" });
  const picks = (name, target, portrait) => scene.about(name, "pickPortrait", target, { portrait });
  expect([picks("Bo", "Bo", 0), picks("Ari", "Bo", 9)]).toEqual(["portraitTaken", "notYourSeat"]);
  expect([picks("Bo", "Bo", 2), picks("Bo", "Bo", 2)]).toEqual([undefined, undefined]);
  scene.send("Ari", { type: "start" });
  expect(picks("Bo", "Bo", 9)).toBe("alreadyStarted");
  expect(facesAt(scene)).toEqual({ Ari: 0, Bo: 2, Odile: 1 });

  scene.playUntil(() => scene.stage === "over");
  expect(rematchOf(scene.table, idOf("Bo")).seats.map(({ portrait }) => portrait)).toEqual([0, 2, 1]);
});

test("whatever the others do in a lobby, portraits differ and each person keeps theirs", () => {
  const random = createRandom("9".repeat(32));
  const names = ["Bo", "Cho", "Dan", "Eun", "Fay", "Gyu"];
  const scene = Scene.lobby(["Ari"]);
  for (const step of range(600)) {
    const [name, portrait] = [pick(random, names), randomBelow(random, PORTRAITS)];
    const before = facesAt(scene);
    const type = scene.member(name) ? pick(random, ["pickPortrait", "leave", "reorder"]) : "sit";
    if (type === "reorder") scene.about("Ari", type, name, { to: step % 5 });
    else scene.send(name, { type, name, portrait, member: scene.member(name)?.id });
    const after = facesAt(scene);
    expect(new Set(Object.values(after)).size).toBe(scene.room.members.length);
    expect({ ...after, [name]: 0 }).toEqual({ ...before, [name]: 0 });
  }
});

test("seats that were stored without portraits are dealt them in order", () => {
  const scene = Scene.lobby(["Ari", "Bo", "Cho"]);
  const members = scene.room.members.map(({ portrait: _, ...member }) => member);
  scene.table = { ...scene.table, room: readRoom({ ...scene.room, members }) };
  scene.about("Ari", "pickPortrait", "Ari", { portrait: 7 });
  expect(facesAt(scene)).toEqual({ Ari: 7, Bo: 1, Cho: 2 });
});
