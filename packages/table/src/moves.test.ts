import { expect, test } from "vitest";
import { playAsPerson, promptsOf } from "./index";
import { MOVES_A_TABLE } from "./limits";
import { INN, idOf, Scene } from "./testing/scene";

test("a table at its limit takes no optional move, and can still be played to its end", () => {
  const scene = Scene.playing(["Ari", "Bo"], { module: INN, timer: "none" });
  const offer = () => promptsOf(scene.table).find(({ optional }) => optional);
  scene.playUntil(offer);
  const { id: prompt, actor } = offer();
  const takeBack = (each) =>
    each.change((draft) =>
      playAsPerson(draft, idOf(scene.room.members[actor].name), {
        id: "back",
        prompt,
        move: { type: "takeBack" },
      }),
    );
  expect(takeBack(scene.fork())).toBeUndefined();
  scene.table = { ...scene.table, seq: MOVES_A_TABLE };
  expect(takeBack(scene)).toBe("noMoreExtras");
  scene.playUntil();
  expect(scene.stage).toBe("over");
});
