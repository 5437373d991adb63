import { refuse } from "@nightkeeper/engine/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox";

const ME = { id: "me", name: "Ari", ready: false };
const LOBBY = { stage: "lobby", members: [ME], requests: [], you: { seats: [0] } };

let ids = 0;
const move = (type, prompt = "1", optional = false) => ({ id: `${++ids}`, move: { type }, prompt, optional });
const command = (command) => ({
  id: `${++ids}`,
  command,
  at: Date.now(),
  stage: "lobby",
});

/** A connection whose answers the test gives. */
function link(room = {}, chat = []) {
  const calls = [];
  return {
    calls,
    table: () => ({ room: { ...LOBBY, ...room }, chat }),
    send: (submission) => new Promise((resolve) => calls.push({ ...submission, resolve })),
    async answer(refusal = null) {
      calls.at(-1).resolve(refusal);
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

function outbox(connection = null) {
  const answers = [];
  const box = new Outbox("key", {
    onWaiting() {},
    onAnswer: (_, refusal) => answers.push(refusal?.refused ?? "stored"),
  });
  box.use(connection);
  return Object.assign(box, { answers });
}

beforeEach(() => {
  const stored = new Map();
  vi.useFakeTimers();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test("a move is never given up, and is sent again under the same id", async () => {
  const [first, second] = [link(), link()];
  const box = outbox(first);
  const played = box.add(move("pass"));
  box.use(null);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(box.answers).toEqual([]);
  box.use(second);
  await second.answer();
  expect(await played).toBe(true);
  expect(second.calls.map(({ id }) => id)).toEqual([first.calls[0].id]);
});

test("a second tap shares the first one's fate, and no other turn is answered meanwhile", async () => {
  const connection = link();
  const box = outbox(connection);
  const taps = [move("pass"), move("pass"), move("kill"), move("pass", "2")].map((each) => box.add(each));
  await connection.answer();
  expect(await Promise.all(taps)).toEqual([true, true, false, false]);
  expect(connection.calls).toHaveLength(1);
});

test("a choice that may be changed is sent each time that it changes, one at a time and in order", async () => {
  const connection = link();
  const box = outbox(connection);
  for (const field of ["void", "keep", "keep", "void"]) void box.add(move(field, "tap", true));
  for (const sent of [1, 2, 3]) {
    expect(connection.calls).toHaveLength(sent);
    await connection.answer();
  }
  expect(connection.calls.map(({ move }) => move.type)).toEqual(["void", "keep", "void"]);
});

test("what is unanswered outlasts a reload, and what is answered does not", async () => {
  void outbox().add(move("pass"));
  const connection = link();
  const reloaded = outbox(connection);
  await connection.answer();
  expect([reloaded.answers, outbox().waiting]).toEqual([["stored"], []]);
});

test.each(["{", "null", "[null, 1, {}]"])("a stored outbox of %s opens empty", (text) => {
  sessionStorage.setItem("key", text);
  expect(outbox().waiting).toEqual([]);
});

test.each([
  [{ type: "addBot", name: "Bo", level: "easy" }, { members: [ME, { name: "Bo", bot: "easy" }] }],
  [
    { type: "addLocal", name: " Bo " },
    { members: [ME, { name: "Bo", local: true }], you: { seats: [0, 1] } },
  ],
  [{ type: "kick", member: "gone" }, {}],
  [{ type: "makeHost", member: "bo" }, { members: [ME, { id: "bo", host: true }] }],
  [{ type: "standIn", member: "bo" }, { members: [ME, { id: "bo", standIn: true }] }],
  [{ type: "askForSeat", member: "me" }, { you: { seats: [], asking: true } }],
  [{ type: "answerRequest", request: "gone", allow: true }, {}],
  [{ type: "leave" }, { members: [], you: { seats: [] } }],
  [{ type: "start" }, { stage: "playing" }],
  [{ type: "chat", id: "line", text: "Hello" }, {}],
])("%j is not sent again once the table shows it as done", async (asked, room) => {
  const box = outbox(link());
  const done = box.add(command(asked));
  const next = link(room, [{ id: "line" }]);
  box.use(next);
  expect([await done, next.calls]).toEqual([true, []]);
});

test("a command that the table does not show as done is sent again", async () => {
  const box = outbox(link());
  const done = box.add(command({ type: "addBot", name: "Bo", level: "easy" }));
  const next = link();
  box.use(next);
  await next.answer();
  expect([await done, next.calls.length]).toEqual([true, 1]);
});

test.each([
  ["leaving a lobby that has become a match", { type: "leave" }, { stage: "playing" }, 0],
  ["any command after five minutes", { type: "lock", on: true }, {}, 300_001],
])("%s is not sent late", async (_, asked, room, waitedMs) => {
  const box = outbox();
  const done = box.add(command(asked));
  vi.advanceTimersByTime(waitedMs);
  const next = link(room);
  box.use(next);
  expect([await done, box.answers, next.calls]).toEqual([false, ["notNow"], []]);
});

test("a write that may have landed is asked about again before anyone is told that it failed", async () => {
  const connection = link();
  const box = outbox(connection);
  const played = box.add(move("pass"));
  await connection.answer(refuse("storageDown"));
  await vi.advanceTimersByTimeAsync(1500);
  await connection.answer();
  expect([await played, box.answers]).toEqual([true, ["stored"]]);
});

test("a database that stays down is reported, and holds up nothing else", async () => {
  const box = outbox({ ...link(), send: async () => refuse("storageDown") });
  void box.add(move("pass"));
  await vi.advanceTimersByTimeAsync(10_000);
  expect([box.answers, box.waiting]).toEqual([["storageDown"], []]);
});

test("what is too long for the socket is refused at once", async () => {
  const connection = link();
  expect(await outbox(connection).add(command({ type: "sit", name: "가".repeat(30_000) }))).toBe(false);
  expect(connection.calls).toEqual([]);
});
