import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { party, testSite } from "../testing/party";
import { member } from "../testing/people";
import { PushStandIn } from "../testing/push-stand-in";
import { PushService } from "./push-service";

const HOUR = 3600;
const service = new PushStandIn();
beforeAll(() => service.start());
afterAll(() => service.close());

function onSite(kind) {
  const site = testSite(kind);
  beforeAll(() => void site.settings.pushServices.push(service.origin));
  /** Skips the hours in which nothing would happen, and lets the server fetch what is due. */
  const skip = async (seconds) => {
    await site.restart(seconds);
    await site.pass(12);
  };
  /** Two people at the Inn. The one whose turn comes second has a browser that takes notices, and has gone. */
  async function table({ users = [], subscription = {} } = {}) {
    const options = { ruleSet: "published", length: "short", unlimitedWealth: false, lodgeInRoomOrder: true };
    const { phones, start, ...rest } = await party(site, 2, {
      module: "bloody-inn/digital",
      timer: "halfDay",
      options,
      users,
    });
    await start();
    const [mover, waiter] = phones.toSorted((a, b) => b.game.prompts.length - a.game.prompts.length);
    const browser = service.newBrowser();
    expect(
      await waiter.api.notices.subscribe({ ...browser.subscription, locale: "ko", ...subscription }),
    ).toBeNull();
    await waiter.disconnect();
    const kinds = () => browser.got.map((notice) => notice.kind);
    const pass = async () => {
      expect(await mover.move({ type: "pass" })).toBeUndefined();
      await site.pass(10);
    };
    const subscriptions = () => site.prisma.pushSubscription.count({ where: { userId: waiter.userId } });
    return { mover, waiter, browser, kinds, pass, subscriptions, ...rest };
  }
  return { site, skip, table };
}

describe("on the embedded database", () => {
  const { site, skip, table } = onSite("embedded");

  test("a turn is told once, encrypted and signed, with a time to live that ends with the turn", async () => {
    const { mover, waiter, browser, access, pass } = await table();
    await pass();
    // The question is put again, but it is the same turn.
    await mover.move({ type: "takeBack" }, { prompt: mover.game.prompts.at(-1).id });
    await pass();
    expect(browser.got).toHaveLength(1);
    const [{ headers, signer, ...payload }] = browser.got;
    const others = [mover.room.members[mover.room.you.seats[0]].name];
    expect(payload).toEqual({
      kind: "turn",
      module: "bloody-inn/digital",
      table: access.table,
      others,
      locale: "ko",
      waiting: 1,
    });
    expect(headers).toMatchObject({
      "content-encoding": "aes128gcm",
      urgency: "high",
      topic: expect.stringMatching(/^[\w-]{32}$/),
    });
    expect(12 * HOUR - Number(headers.ttl)).toBeGreaterThanOrEqual(3);
    expect(12 * HOUR - Number(headers.ttl)).toBeLessThanOrEqual(10);
    await site.restart();
    expect(signer.key).toBe(await waiter.api.notices.key());
  });

  test("a player who is looking is told nothing, and one whose page is hidden is", async () => {
    const { waiter, kinds, pass, access } = await table();
    await waiter.connect();
    await pass();
    await waiter.move({ type: "pass" });
    expect(kinds()).toEqual([]);
    await waiter.api.live.lookAway({ table: access.table, tab: waiter.tab });
    await pass();
    expect(kinds()).toEqual(["turn"]);
  });

  test("someone who opens the table before the notice has gone out is not sent it", async () => {
    const { mover, waiter, kinds } = await table();
    await mover.move({ type: "pass" });
    await waiter.connect();
    await site.pass(10);
    expect(kinds()).toEqual([]);
  });

  test("a notice outlasts a restart, and a reminder comes two hours before the end, once", async () => {
    const { mover, browser, kinds } = await table();
    await mover.move({ type: "pass" });
    await mover.disconnect();
    await skip(9.9 * HOUR);
    expect(kinds()).toEqual(["turn"]);
    await skip(0.1 * HOUR);
    await skip(HOUR);
    expect(kinds()).toEqual(["turn", "reminder"]);
    expect(Math.round(browser.got[1].headers.ttl / HOUR)).toBe(2);
  });

  test("the result and the rematch are told, and the rematch's notice opens the new table", async () => {
    const { mover, waiter, browser, kinds, access } = await table();
    for (const phone of [waiter, mover]) await phone.command({ type: "voteToEnd", on: true });
    await site.pass(10);
    const { id } = await mover.api.live.rematch(access);
    await site.pass(10);
    expect(kinds()).toEqual(["result", "rematch"]);
    expect(browser.got.map((notice) => notice.table)).toEqual([access.table, id]);
  });

  test.each([404, 410])("after %i the subscription is forgotten", async (status) => {
    const { browser, pass, subscriptions } = await table();
    browser.answers.push([status]);
    await pass();
    await site.pass(40);
    expect([browser.requests, await subscriptions()]).toEqual([1, 0]);
  });

  test.each([
    ["seconds", () => "45"],
    ["a date", () => new Date(site.clock.now() + 50_000).toUTCString()],
  ])("after 429 nothing is sent until Retry-After, given as %s", async (_, retryAfter) => {
    const { browser, pass, kinds } = await table();
    browser.answers.push([429, { "retry-after": retryAfter() }]);
    await pass();
    await site.pass(35);
    expect([browser.requests, kinds()]).toEqual([1, []]);
    await site.pass(15);
    expect([browser.requests, kinds()]).toEqual([2, ["turn"]]);
  });

  test("a service that is down is tried again, but not once the turn is over", async () => {
    const { waiter, browser, pass } = await table();
    browser.answers.push([503], [503]);
    await pass();
    await site.pass(35);
    expect(browser.requests).toBe(2);
    await waiter.connect();
    await waiter.move({ type: "pass" });
    await waiter.disconnect();
    await site.pass(70);
    expect(browser.requests).toBe(2);
  });

  test("a redirect is not followed", async () => {
    const [{ browser, pass }, elsewhere] = [await table(), service.newBrowser()];
    browser.answers.push([307, { location: elsewhere.subscription.endpoint }]);
    await pass();
    expect([browser.requests, elsewhere.requests]).toEqual([1, 0]);
  });

  test("a subscription that has expired is sent nothing", async () => {
    const { browser, pass, subscriptions } = await table({
      subscription: { expirationTime: site.clock.now() + 1000 },
    });
    await pass();
    expect([browser.requests, await subscriptions()]).toEqual([0, 0]);
  });

  test("signing out everywhere ends an account's notices", async () => {
    const users = [(await member(site)).id, (await member(site)).id];
    const { waiter, browser, pass } = await table({ users });
    await waiter.api.account.signOutEverywhere();
    await pass();
    expect(browser.requests).toBe(0);
  });

  test("a browser that someone else has taken over gets nothing that was queued for the last person", async () => {
    const { mover, browser } = await table();
    await mover.move({ type: "pass" });
    await (await site.guest()).api.notices.subscribe({ ...browser.subscription, locale: "en" });
    await site.pass(10);
    expect(browser.requests).toBe(0);
  });

  test("only its owner removes a subscription, bad keys are refused, and a person keeps the latest ten", async () => {
    const { mover, waiter, browser, subscriptions } = await table();
    await mover.api.notices.unsubscribe(browser.subscription);
    expect(await subscriptions()).toBe(1);
    await waiter.api.notices.unsubscribe(browser.subscription);
    expect(await subscriptions()).toBe(0);
    const subscribe = (more = {}) =>
      waiter.api.notices.subscribe({ ...service.newBrowser().subscription, locale: "en", ...more });
    expect(await subscribe({ keys: { p256dh: "AAAA", auth: "AAAA" } })).toEqual({ refused: "malformed" });
    for (let count = 0; count < 12; count++) await subscribe();
    expect(await subscriptions()).toBe(10);
  });

  test("a player who comes back is told how much they had seen, and only once", async () => {
    const { waiter, pass } = await table();
    await pass();
    const firstPush = async () => (await waiter.connect()).pushes.findLast(({ first }) => first);
    expect(await firstPush()).toMatchObject({ seenEvents: 0, events: [{ type: "acted" }] });
    await waiter.disconnect();
    expect(await firstPush()).not.toHaveProperty("seenEvents");
  });

  test("the list of tables is sent again when a turn comes, and not for a line of chat", async () => {
    const { mover, waiter, pass } = await table();
    const [stop, lists] = [new AbortController(), []];
    const watching = (async () => {
      for await (const list of await site.as(waiter.userId, stop.signal).tables.watch()) lists.push(list);
    })();
    await expect.poll(() => lists.length).toBe(1);
    await mover.command({ type: "chat", id: "line", text: "Hello" });
    await site.pass(4);
    await pass();
    await expect
      .poll(() => site.pass(1).then(() => lists.map(([each]) => each.yourTurn)))
      .toEqual([false, true]);
    expect(lists[1][0].live).toMatchObject({ timer: "halfDay", endsAt: mover.game.endsAt });
    stop.abort();
    await site.pass(2);
    await watching;
  });

  // These are only judged. Nothing is sent.
  test.each([
    ["https://fcm.googleapis.com/fcm/send/x", true],
    ["https://updates.push.services.mozilla.com/wpush/v2/x", true],
    ["https://web.push.apple.com/x", true],
    ["https://wns2-par02p.notify.windows.com/w/?token=x", true],
    ["https://push.example.com/x", true],
    ["http://push.example.com/x", false],
    ["http://fcm.googleapis.com/x", false],
    ["https://fcm.googleapis.com:8443/x", false],
    ["https://fcm.googleapis.com.example.org/x", false],
    ["https://fcm.googleapis.com@example.org/x", false],
    ["https://notpush.apple.com/x", false],
    ["https://example.org/web.push.apple.com", false],
  ])("may it send to %s? %s", (endpoint, allowed) => {
    const settings = { pushServices: ["https://push.example.com"], publicUrl: undefined };
    expect(new PushService(site.services.site.pushKeys, settings).maySendTo(endpoint)).toBe(allowed);
  });
});

describe.runIf(DATABASE_KINDS.includes("postgres"))("on PostgreSQL", () => {
  const { site, table } = onSite("postgres");

  test("two processes send a notice once between them", async () => {
    await site.startProcess();
    const { kinds, pass } = await table();
    await pass();
    expect(kinds()).toEqual(["turn"]);
  });
});
