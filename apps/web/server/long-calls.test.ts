import { LIMITS } from "@nightkeeper/api";
import { testSite } from "@nightkeeper/api/testing";
import { historyFile } from "@nightkeeper/api/testing/calls";
import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { expect, test } from "vitest";
import { testWire } from "./testing/wire";

const site = testSite(DATABASE_KINDS.at(-1));
const wire = testWire(site);
const upload = (userId, body, more = {}) =>
  wire.fetch("history.import", userId, { method: "POST", body, ...more });
const dataOf = async (response) => (await (await response).json()).result.data;

test("a history goes in unparsed and comes out in pieces, as the answers that tRPC would give", async () => {
  const { id, api } = await site.guest();
  expect(await dataOf(wire.fetch("history.export", id))).toEqual(await api.history.export());
  expect(await dataOf(upload(id, JSON.stringify(historyFile(250))))).toEqual({ added: 250, known: 0 });
  expect(await dataOf(upload(id, JSON.stringify({ contents: "a,b,c" })))).toEqual({ refused: "fileIsCsv" });
  const exported = await dataOf(wire.fetch("history.export", id));
  expect([exported, exported.matches.length]).toEqual([await api.history.export(), 250]);
  expect(await dataOf(wire.fetch("account.data", id))).toEqual(await api.account.data());
});

test("an upload without a session, of another type or of another shape gets tRPC's own error", async () => {
  const { id } = await site.guest();
  const body = JSON.stringify(historyFile(1));
  const answers = [
    await upload(null, body),
    await upload(id, body, { headers: { "content-type": "text/plain" } }),
    await upload(id, body.slice(0, -1)),
    await upload(id, '{"contents":7}'),
  ];
  expect(
    await Promise.all(answers.map(async (each) => [each.status, (await each.json()).error.data.code])),
  ).toEqual([
    [401, "UNAUTHORIZED"],
    [415, "UNSUPPORTED_MEDIA_TYPE"],
    [400, "BAD_REQUEST"],
    [400, "BAD_REQUEST"],
  ]);
});

test("only so many uploads are taken at once, and one that breaks off gives its place back", async () => {
  const leaving = new AbortController();
  const begin = async () => {
    const body = new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from("{")) });
    upload((await site.guest()).id, body, { duplex: "half", signal: leaving.signal }).catch(() => {});
  };
  for (let count = 0; count < LIMITS.uploadsAtOnce; count++) await begin();
  const status = async () => (await upload((await site.guest()).id, JSON.stringify(historyFile(1)))).status;
  await expect.poll(status, { timeout: 30_000 }).toBe(429);
  leaving.abort();
  await expect.poll(status, { timeout: 30_000 }).toBe(200);
});

test("a download that is given up does not keep the next one waiting", async () => {
  const { id, api } = await site.guest();
  await api.history.import(historyFile(180));
  await (await wire.fetch("history.export", id)).body.cancel();
  expect((await dataOf(wire.fetch("history.export", id))).matches).toHaveLength(180);
});
