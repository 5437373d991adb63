import { expect, test } from "vitest";
import { everyRow } from "../testing/belongings";
import { later } from "../testing/later";
import { testSite } from "../testing/party";
import { enter, matchesOf, member } from "../testing/people";

const site = testSite("embedded");
const arrive = (ticket, here = null) => site.services.identities.enterWithTicket(ticket, here);
const peek = (ticket, here = null) => site.as(here).account.peekTicket({ ticket });

async function withMatch(person, name) {
  await enter(person, { [name]: 1 });
  return person;
}
const namesOf = async (person) => (await matchesOf(person)).map(({ players }) => players[0].name).sort();

test("a ticket lets one browser in as the same person, however many ask at once", async () => {
  const { id, api } = await site.guest();
  const ticket = await api.account.newTicket();
  expect((await everyRow(site)).join()).not.toContain(ticket);
  expect(await peek(ticket)).toEqual({ effect: "become", name: null });
  expect((await Promise.all([1, 2, 3].map(() => arrive(ticket)))).filter(Boolean)).toEqual([id]);
  expect(await peek(ticket)).toEqual({ refused: "ticketSpent" });
});

test("a ticket lasts five minutes, and ends with its maker's sessions", async () => {
  const { api, name } = await member(site);
  const ticket = await api.account.newTicket();
  expect(await later(290_000, () => peek(ticket))).toEqual({ effect: "become", name });
  expect(await later(301_000, () => arrive(ticket))).toBeNull();
  const next = await api.account.newTicket();
  await api.account.signOutEverywhere();
  expect(await arrive(next)).toBeNull();
});

test("a browser whose guest has nothing becomes the ticket's person", async () => {
  const [maker, idle] = [await member(site), await site.guest()];
  expect(await arrive(await maker.api.account.newTicket(), idle.id)).toBe(maker.id);
});

test.each([
  ["guest", () => site.guest()],
  ["account", () => member(site)],
])("a ticket's maker gets nothing of a browser's %s, and cannot replace it", async (_, newPerson) => {
  const here = await withMatch(await newPerson(), "Here");
  const account = await withMatch(await member(site), "Account");
  const forAccount = await account.api.account.newTicket();
  expect(await peek(forAccount, here.id)).toEqual({ effect: "signIn", name: account.name });
  expect(await arrive(forAccount, here.id)).toBeNull();
  expect(await namesOf(account)).toEqual(["Account"]);

  const guest = await withMatch(await site.guest(), "Guest");
  const forGuest = await guest.api.account.newTicket();
  expect(await peek(forGuest, here.id)).toEqual({ effect: "join", name: here.name ?? null });
  expect(await arrive(forGuest, here.id)).toBe(here.id);
  expect(await namesOf(here)).toEqual(["Guest", "Here"]);
  expect(await site.services.identities.resolve({ id: guest.id, epoch: 0 })).toBeNull();
});

test("a ticket's maker does not become the site's host", async () => {
  const { identities, site: secrets } = site.services;
  const [host, maker] = [await identities.enterAsHost(secrets.hostKey, null), await site.guest()];
  expect(await arrive(await maker.api.account.newTicket(), host)).toBe(host);
  expect(await identities.hostKeyFor(maker.id)).toBeNull();
});

test("a ticket's maker is not signed in to an account that is made in the other browser", async () => {
  const [shared, alone] = [await site.guest(), await site.guest()];
  await arrive(await shared.api.account.newTicket());
  const sessions = [];
  for (const guest of [shared, alone]) {
    await member(site, guest);
    sessions.push(await site.services.identities.resolve({ id: guest.id, epoch: 0 }));
  }
  expect(sessions).toEqual([null, alone.id]);
});
