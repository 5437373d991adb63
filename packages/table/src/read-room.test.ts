import { expect, test } from "vitest";
import { readRoom } from "./index";
import { Scene } from "./testing/scene";

const member = (name, more = {}) => ({
  ...{ id: name, name, userId: `user-${name}`, bot: null, local: false, ready: true, invited: false },
  ...{ standIn: false, left: false, missed: 0, votedToEnd: false, ...more },
});

const VERSION_1 = {
  ...{ way: "room", options: {}, timer: "none", locked: true, listed: false, paused: null, rematch: null },
  ...{ hostId: "user-Bo", hostLeftAt: null, absentHostId: "user-Ari", abandoned: false, assisted: false },
  members: [
    member("Ari"),
    member("Bo", { votedToEnd: true }),
    member("Cho", { votedToEnd: true, left: true }),
  ],
  ...{ connections: [], requests: [], banned: ["user-Cho"] },
  chat: [{ id: "line", member: "Bo", text: "Hi" }],
};

test("a room of version 1 keeps its true host, its votes, its chat and who was removed", () => {
  expect(readRoom(VERSION_1)).toMatchObject({
    ...{ version: 2, locked: true, rated: true, hostId: "user-Ari", lentTo: "user-Bo", ending: null },
    votes: { end: ["user-Bo"] },
    chat: [{ name: "Bo", text: "Hi" }],
    removed: [{ userId: "user-Cho", name: "Cho" }],
  });
});

test("an upgraded room reads back as it is", () => {
  const room = readRoom({ ...VERSION_1, abandoned: true });
  expect(readRoom(JSON.parse(JSON.stringify(room)))).toEqual(room);
});

test.each([{ version: 3 }, { members: "none" }])("a room with %j is not guessed at", (change) => {
  expect(() => readRoom({ ...Scene.lobby(["Ari"]).room, ...change })).toThrow();
});
