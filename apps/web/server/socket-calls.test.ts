import { once } from "node:events";
import { LIMITS } from "@nightkeeper/api";
import { party, testSite } from "@nightkeeper/api/testing";
import { range } from "@nightkeeper/engine/core";
import { createTRPCClient, createWSClient, wsLink } from "@trpc/client";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { testWire } from "./testing/wire";

const site = testSite("embedded");
const wire = testWire(site);
const TAB = "t".repeat(16);
const query = (id) => ({ id, method: "query", params: { path: "live.listed" } });

test("tRPC's own client can query, mutate, subscribe, unsubscribe and read an error", async () => {
  const { host, access } = await party(site, 1);
  const visitor = await site.guest();
  const client = createWSClient(await wire.clientOptions(visitor.id));
  const { live } = createTRPCClient({ links: [wsLink({ client })] });

  const [found, listed] = await Promise.all([live.find.query({ code: access.code }), live.listed.query()]);
  expect([found.id, listed]).toEqual([access.table, []]);
  await expect(live.hint.mutate({ table: TAB })).rejects.toMatchObject({ data: { code: "NOT_FOUND" } });

  const pushes = [];
  const watching = live.watch.subscribe({ ...access, tab: TAB }, { onData: (push) => pushes.push(push) });
  await vi.waitFor(() => expect(host.room.spectators).toBe(1), 10_000);
  expect(await live.command.mutate({ ...access, command: { type: "sit", name: '"Bo"' } })).toBeNull();
  await vi.waitFor(() => expect(pushes.at(-1).room.members[1].name).toBe('"Bo"'), 10_000);
  watching.unsubscribe();
  await vi.waitFor(() => expect(host.room.members[1].present).toBe(false), 10_000);
  await client.close();
});

test("a subscription that was stopped or refused no longer counts against its socket", async () => {
  const { host, access } = await party(site, 1);
  const socket = await wire.socket(host.userId);
  for (const _ of range(LIMITS.subscriptionsASocket + 1)) {
    expect((await socket.subscribe("live.watch", { table: TAB, tab: TAB })).error.data.code).toBe(
      "NOT_FOUND",
    );
    const { id, result } = await socket.subscribe("live.watch", { ...access, tab: TAB });
    expect(result.data.first).toBe(true);
    socket.ws.send(JSON.stringify({ id, method: "subscription.stop" }));
    await socket.replyTo(id, (reply) => reply.result.type === "stopped");
  }
});

test("each call of a batch counts against the socket's limit", async () => {
  const socket = await wire.socket((await site.guest()).id);
  socket.ws.send(JSON.stringify(range(LIMITS.messagesASocketASecond + 2).map(query)));
  expect((await once(socket.ws, "close"))[0]).toBe(1006);
  expect(socket.frames).toEqual([]);
});

test("a malformed frame gets an error that is not the server's own, and the socket goes on", async () => {
  const socket = await wire.socket((await site.guest()).id);
  const frames = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.uint8Array(),
    fc
      .record({
        id: fc.constantFrom(null, "x", {}),
        method: fc.constantFrom("query", "mutation", "subscription", "other"),
        params: fc.record({
          path: fc.constantFrom("live.move", "live.watch", "live", "__proto__", "constructor", "", 1),
          input: fc.jsonValue(),
        }),
      })
      .map((message) => JSON.stringify(message)),
  );
  const sample = fc.sample(frames, { seed: 1831, numRuns: 150 });
  for (const frame of sample) socket.ws.send(frame);
  await vi.waitFor(() => expect(socket.frames).toHaveLength(sample.length), 10_000);
  for (const frame of socket.frames) expect(JSON.parse(frame).error.data.httpStatus).toBeLessThan(500);
  socket.ws.send(JSON.stringify(query(1)));
  expect((await socket.replyTo(1)).result.data).toEqual([]);
});

test("a client that has gone silent is pinged, and cut off within 15 seconds unless it answers", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { id } = await site.guest();
  const [silent, answering] = [await wire.socket(id), await wire.socket(id)];
  vi.advanceTimersByTime(10_000);
  await Promise.all([once(silent.ws, "message"), once(answering.ws, "message")]);
  answering.ws.send("PING");
  await once(answering.ws, "message");
  vi.advanceTimersByTime(5000);
  vi.useRealTimers();
  await once(silent.ws, "close");
  await answering.flush();
  expect([silent.frames, answering.frames]).toEqual([["PING"], ["PING", "PONG"]]);
});
