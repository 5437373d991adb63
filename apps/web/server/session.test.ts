import { appRouter } from "@nightkeeper/api";
import { testSite } from "@nightkeeper/api/testing";
import {
  belongingsOf,
  EXAMPLES,
  everyRow,
  handlesOf,
  later,
  member,
  PRIVATE_NAME,
} from "@nightkeeper/api/testing/calls";
import { expect, test } from "vitest";
import { SESSION_HEADERS } from "../network/session-headers";
import { testWire } from "./testing/wire";

const site = testSite("embedded");
const wire = testWire(site);
const DAY_MS = 86_400_000;

const dataOf = async (response) => (await response.json()).result.data;
const sessionOf = async (userId) => dataOf(await wire.fetch("account.session", userId));

test("an ended session's cookie opens and changes nothing of its own account, and is told that it has ended", async () => {
  const owner = await member(site, undefined, PRIVATE_NAME);
  await owner.api.account.signOutEverywhere();
  const own = await belongingsOf(site, owner, PRIVATE_NAME);
  const keys = Object.fromEntries(Object.keys(own.keys).map((kind) => [kind, "k".repeat(22)]));
  const socket = await wire.socket(owner.id);
  const before = await everyRow(site);

  for (const { path, rule, inputOf } of EXAMPLES) {
    const input = inputOf(handlesOf(own, { keys }));
    const { type } = appRouter._def.procedures[path]._def;
    const isAnswer = ({ result }) => result?.type !== "started";
    const answers = [await socket.replyTo(socket.send(type, path, input), isAnswer)];
    if (type !== "subscription") {
      const body = JSON.stringify(input);
      const response = await (type === "query"
        ? wire.fetch(body ? `${path}?${new URLSearchParams({ input: body })}` : path, owner.id)
        : wire.fetch(path, owner.id, { method: "POST", body }));
      expect(response.headers.has(SESSION_HEADERS.signedOut), path).toBe(true);
      expect(response.headers.has("set-cookie"), path).toBe(false);
      answers.push(await response.json());
    }
    for (const { error } of answers)
      expect(error?.data.code ?? "answered", path).toMatch(
        rule === "anyone" ? "answered" : /UNAUTHORIZED|NOT_FOUND/,
      );
    expect(JSON.stringify(answers), path).not.toContain(PRIVATE_NAME);
  }
  expect(await everyRow(site)).toEqual(before);
});

test("a session is known to have ended when its account is deleted or its guest joins another, and not when an idle guest is cleared away", async () => {
  const [deleted, joined, idle, account] = [
    await site.guest(),
    await site.guest(),
    await site.guest(),
    await member(site),
  ];
  await deleted.api.account.delete({ password: "" });
  await site.services.identities.enterAs(account.id, joined.id);
  await site.prisma.user.delete({ where: { id: idle.id } });
  expect(await Promise.all([deleted, joined, idle].map(({ id }) => sessionOf(id)))).toEqual([
    { state: "ended", id: deleted.id, wasGuest: false, hasPassword: false },
    { state: "ended", id: account.id, wasGuest: true, hasPassword: true },
    { state: "visitor" },
  ]);
});

test("a page that was opened for one account never acts as the next to sign in", async () => {
  const [first, next] = [await member(site), await member(site)];
  const rename = (expected) =>
    wire.fetch("account.rename", next.id, {
      method: "POST",
      body: JSON.stringify({ name: "Renamed" }),
      headers: { [SESSION_HEADERS.account]: expected },
    });
  expect((await rename(first.id)).status).toBe(401);
  expect((await next.api.account.me()).name).toBe(next.name);
  expect((await rename(next.id)).status).toBe(200);
});

test("a guest who keeps coming is never forgotten, and one who stays away for 400 days is", async () => {
  const { id } = await site.guest();
  const visit = (day, cookie) =>
    later(day * DAY_MS, () => wire.fetch("account.session", id, { headers: { cookie } }));
  const renewedBy = (response) => response.headers.get("set-cookie")?.split(";")[0];

  let cookie = await wire.cookieOf(id);
  expect(renewedBy(await visit(0.5, cookie))).toBeUndefined();
  for (const day of [7, 300, 690, 1080]) {
    const response = await visit(day, cookie);
    expect(await dataOf(response)).toEqual({ state: "guest" });
    expect(response.headers.get("set-cookie")).toMatch(
      /; Path=\/; Max-Age=34560000; HttpOnly; SameSite=Lax$/,
    );
    cookie = renewedBy(response);
  }
  expect(await dataOf(await visit(1481, cookie))).toEqual({ state: "visitor" });
});
