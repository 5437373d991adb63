import { expect, test } from "vitest";
import { promptsOf, viewChat, viewerOf } from "./index";
import { CHAT_LIMITS } from "./limits";
import { connectionOf, MAFIA, Scene } from "./testing/scene";

const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun", "Fay", "Gyu"];

/** A game with private chats, in its deal. Wes watches. */
function town(way = "online") {
  const scene = Scene.lobby(NAMES, { module: MAFIA, way });
  scene.connect("Wes");
  scene.send("Ari", { type: "start" });
  const mafia = NAMES.filter((_, seat) => scene.table.state.roles[seat] === "mafia");
  let lines = 0;
  return {
    ...{ scene, mafia },
    others: NAMES.filter((name) => !mafia.includes(name)),
    say: (name, text, channel) => scene.send(name, { type: "chat", id: `line${lines++}`, text, channel }),
    readBy: (name, screen = false) =>
      viewChat(scene.table, viewerOf(scene.room, connectionOf(name, screen))).map(({ text }) => text),
    reach: (step) => scene.playUntil(() => scene.view.step === step),
  };
}

test("a private line is read by its channel's seats, and by no other player, spectator or screen", () => {
  const { mafia, others, say, readBy } = town();
  expect([say(mafia[0], "Psst", "mafia"), say(others[0], "Me too", "mafia")]).toEqual([
    undefined,
    "cannotTalk",
  ]);
  expect([...NAMES, "Wes"].filter((name) => readBy(name).length > 0)).toEqual(mafia);
  expect(readBy(mafia[0], true)).toEqual([]);
});

test("a channel that is for online play is shut in one room", () => {
  const { mafia, say } = town("room");
  expect(say(mafia[0], "Psst", "mafia")).toBe("cannotTalk");
});

test("a whisper that arrives in the morning is refused, and not said aloud", () => {
  const { mafia, others, say, readBy, reach } = town();
  expect(say(others[0], "Who is awake?")).toBe("cannotTalk");
  reach("talk");
  expect([say(mafia[0], "Get Bo", "mafia"), readBy(others[0])]).toEqual(["cannotTalk", []]);
});

test("private lines push no public line out", () => {
  const { mafia, others, say, readBy, reach } = town();
  reach("talk");
  say(others[0], "Hello");
  reach("night");
  for (let line = 0; line <= CHAT_LIMITS.chatLinesKept; line++) say(mafia[0], `${line}`, "mafia");
  expect(readBy(others[0])).toEqual(["Hello"]);
  expect(readBy(mafia[0])).toHaveLength(CHAT_LIMITS.chatLinesKept + 1);
});

test("the dead reach nobody living, by a line or by a new name, and stay private after the end", () => {
  const { scene, mafia, others, say, readBy, reach } = town();
  reach("talk");
  reach("night");
  const killer = NAMES.indexOf(mafia[0]);
  const { id } = promptsOf(scene.table).find(({ actor }) => actor === killer);
  const target = NAMES.indexOf(others.find((name) => scene.view.living.includes(NAMES.indexOf(name))));
  scene.change((draft) => draft.play(killer, id, { type: "pick", target }));
  reach("talk");
  const dead = scene.view.deaths.map(({ seat }) => NAMES[seat]);
  expect([
    say(dead[0], `It is ${mafia[0]}`),
    say(dead[0], "Boo", "mafia"),
    scene.about(dead[0], "rename", dead[0], { name: `Vote ${mafia[0]}` }),
    say(dead[0], "Cold here", "dead"),
  ]).toEqual(["cannotTalk", "cannotTalk", "cannotTalk", undefined]);
  const readers = () => [...NAMES, "Wes"].filter((name) => readBy(name).includes("Cold here"));
  expect(readers()).toEqual(dead.toSorted());

  scene.playUntil();
  expect(readers()).toEqual(scene.view.deaths.map(({ seat }) => NAMES[seat]).sort());
  expect([say(dead[0], "Still here", "dead"), say(dead[0], "Good game")]).toEqual(["cannotTalk", undefined]);
});
