import { expect, test } from "vitest";
import { clone, submit } from "../../../core";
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
