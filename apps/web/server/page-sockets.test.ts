import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { PageSockets } from "./page-sockets";

const url = (page, attempt) => `/api/ws?page=${page.repeat(32)}&attempt=${attempt}`;

test.each([
  ["a page's new socket ends its old one", [url("a", 1), url("a", 2)], [false, true]],
  ["an attempt that arrives late does not end a newer one", [url("a", 2), url("a", 1)], [true, false]],
  ["one page does not end another's socket", [url("a", 1), url("b", 2)], [true, true]],
  ["clients that name no page are let be", ["/api/ws", "/api/ws"], [true, true]],
])("%s", (_, urls, alive) => {
  const sockets = new PageSockets();
  const streams = urls.map(() => new PassThrough());
  for (const [index, url] of urls.entries()) sockets.admit({ url }, streams[index]);
  expect(streams.map(({ destroyed }) => !destroyed)).toEqual(alive);
});
