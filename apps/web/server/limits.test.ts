import { once } from "node:events";
import { LIMITS } from "@nightkeeper/api";
import { readSettings } from "@nightkeeper/api/settings";
import { party, testSite } from "@nightkeeper/api/testing";
import { range } from "@nightkeeper/engine/core";
import { expect, test } from "vitest";
import { testWire } from "./testing/wire";
import { visitorOf } from "./visitor";

const site = testSite("embedded");
const wire = testWire(site);
const TAB = "t".repeat(16);
const closeOf = async ({ ws }) =>
  (
    await once(
      ws.on("error", () => {}),
      "close",
    )
  )[0];

test("another site's page can use neither a request nor a socket", async () => {
  const { id } = await site.guest();
  const origin = "https://elsewhere.test";
  expect((await wire.fetch("tables.mine", id, { headers: { origin } })).status).toBe(403);
  await expect(wire.socket(id, { origin })).rejects.toThrow("403");
});

test("a request or a message that is too large or too deep is refused", async () => {
  const { id } = await site.guest();
  const post = async (body) => (await wire.fetch("live.move", id, { method: "POST", body })).json();
  expect((await post(JSON.stringify("x".repeat(LIMITS.requestBytes)))).error.data.httpStatus).toBe(413);
  expect((await post("[".repeat(100_000) + "]".repeat(100_000))).error.message).toBe("nestedTooDeeply");
  const socket = await wire.socket(id);
  socket.ws.send("x".repeat(LIMITS.messageBytes + 1));
  expect(await closeOf(socket)).toBe(1009);
});

test("a person has only so many sockets, and a socket so many subscriptions and messages", async () => {
  const { host, access } = await party(site, 1);
  const sockets = [];
  for (const _ of range(LIMITS.socketsAPerson)) sockets.push(await wire.socket(host.userId));
  await expect(wire.socket(host.userId)).rejects.toThrow("429");
  const [socket] = sockets;
  for (const _ of range(LIMITS.subscriptionsASocket))
    expect((await socket.subscribe("live.watch", { ...access, tab: TAB })).result.type).toBe("data");
  expect((await socket.subscribe("live.watch", { ...access, tab: TAB })).error.data.code).toBe(
    "TOO_MANY_REQUESTS",
  );
  for (const _ of range(LIMITS.messagesASocketASecond * 20)) socket.ws.send("PING");
  expect(await closeOf(socket)).toBe(1006);
});

test("moves, chat and open tables are limited for one person, and not for the others behind the same address", async () => {
  const { host, phones } = await party(site, 6);
  const say = (phone, number) =>
    phone.command({ type: "chat", id: `line-${number}`.padEnd(16, "x"), text: "hi" });
  expect(await Promise.all(range(11).map((number) => say(host, number)))).toContain("tooFast");
  expect(await Promise.all(phones.slice(1).map(say))).toEqual(Array(5).fill(undefined));
  expect(
    await Promise.all(range(151).map(() => phones[1].move({ type: "next" }, { prompt: "0" }))),
  ).toContain("tooFast");

  const { id, api } = await site.guest();
  for (const _ of range(LIMITS.openTablesAPerson)) await party(site, 1, { users: [id] });
  const { module, options } = host.room;
  expect(
    await api.live.open({
      id: TAB,
      module,
      options,
      way: "room",
      timer: "none",
      timeZone: "UTC",
      name: null,
    }),
  ).toMatchObject({ refused: "tooManyTables" });
});

test("a client that stops reading is cut off", async () => {
  const { host, access } = await party(site, 1);
  const reader = await site.guest();
  const socket = await wire.socket(reader.id);
  for (const _ of range(LIMITS.subscriptionsASocket))
    await socket.subscribe("live.watch", { ...access, tab: TAB });
  socket.ws.pause();
  const running = await site.services.live.running.get(access.table);
  for (let line = 0; host.room.spectators > 0; line++) {
    expect(line).toBeLessThan(2000);
    const chat = range(LIMITS.chatLinesKept).map((id) => ({
      id: `${line}.${id}`,
      member: "",
      text: "가".repeat(LIMITS.chatLength),
    }));
    await running.change((draft) => void Object.assign(draft.editRoom(), { chat }));
    await site.settled();
  }
  socket.ws.terminate();
});

test("signing out everywhere closes open sockets, and the old cookie opens nothing", async () => {
  const { id, api } = await site.guest();
  const closed = closeOf(await wire.socket(id));
  await api.account.signOutEverywhere();
  await closed;
  expect((await wire.fetch("history.export", id)).status).toBe(401);
});

test.each([
  [{}, "10.0.0.1", "http://inner.test"],
  [{ TRUST_PROXY: "1" }, "203.0.113.9", "https://outer.test"],
  [{ TRUST_PROXY: "2" }, "198.51.100.7", "https://outer.test"],
])("with %j, forwarded headers make a visitor %s at %s", (environment, address, origin) => {
  const headers = {
    host: "inner.test",
    "x-forwarded-for": "1.1.1.1, 198.51.100.7, 203.0.113.9",
    "x-forwarded-proto": "https",
    "x-forwarded-host": "outer.test",
  };
  expect(visitorOf({ headers, socket: { remoteAddress: "10.0.0.1" } }, readSettings(environment))).toEqual({
    address,
    origin,
  });
});
