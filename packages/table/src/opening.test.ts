import { expect, test } from "vitest";
import { MAFIA, Scene } from "./testing/scene";

test("options that do not suit those who are here keep a lobby from starting, until enough have come", () => {
  const scene = Scene.lobby(["Ari", "Bo", "Cho", "Dan", "Eun", "Fay"], { module: MAFIA });
  scene.send("Ari", { type: "setOptions", options: { mafia: 3 } });
  expect([scene.seenBy("Bo").cannotStart.refused, scene.send("Ari", { type: "start" })]).toEqual([
    "alreadyWon",
    "alreadyWon",
  ]);
  scene.send("Gyu", { type: "sit", name: "Gyu" });
  expect([scene.seenBy("Bo").cannotStart, scene.send("Ari", { type: "start" }), scene.stage]).toEqual([
    null,
    undefined,
    "playing",
  ]);
});
