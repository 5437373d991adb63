import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test } from "vitest";
import { newKey } from "../plumbing/secrets";
import { padOf } from "../testing/belongings";
import { party, testSite } from "../testing/party";
import { claim, enter, logPlay, matchesOf, member } from "../testing/people";
import { hIndexOf } from "./overview/figures";

const day = (number, more = {}) => ({ finishedAt: Date.UTC(2026, 0, number, 12), ...more });
const gameOf = async ({ api }, name) => (await api.games.list()).find((game) => game.name === name);
const placesOf = async ({ api }, id) => (await api.history.match({ id })).players.map(({ place }) => place);

test.each([
  [[], 0],
  [[9], 1],
  [[2, 2], 2],
  [[5, 1, 3, 3, 2], 3],
])("the h-index of %j is %i", (plays, index) => {
  expect(hIndexOf(plays)).toBe(index);
});

describe.each(DATABASE_KINDS)("on the %s database", (kind) => {
  const site = testSite(kind);

  test("a play takes 1 to 30 players, is stored once however often it is sent, and not in the future", async () => {
    const host = await site.guest();
    const many = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, seat) => [`P${seat}`, seat]));
    const id = newKey();
    for (const _ of [1, 2]) await logPlay(host, "Bingo", many(30), { id });
    expect(await matchesOf(host)).toMatchObject([{ about: { name: "Bingo" }, players: { length: 30 } }]);
    const soon = Date.now() + 20 * 3_600_000;
    expect([
      await logPlay(host, "Bingo", many(31)),
      await logPlay(host, " ", many(1)),
      await logPlay(host, "Bingo", many(1), { finishedAt: soon }),
      await host.api.history.enter({
        id,
        game: "bloody-inn",
        timeZone: "UTC",
        finishedAt: soon,
        players: [{ name: "A", score: 1 }],
      }),
    ]).toMatchObject(
      ["playerCount", "gameNameEmpty", "dateInFuture", "dateInFuture"].map((refused) => ({ refused })),
    );
  });

  test("any tie can be broken, and a correction can make it a tie again", async () => {
    const host = await site.guest();
    const players = (...ties) =>
      [90, 70, 70, 70].map((score, seat) => ({ name: `P${seat}`, score, ...ties[seat - 1] }));
    const id = await enter(host, {}, 1000, {
      players: players({ tiePlace: 4 }, { tiePlace: 2 }, { tiePlace: 3 }),
    });
    expect(await placesOf(host, id)).toEqual([1, 4, 2, 3]);
    await host.api.history.correct({
      id,
      finishedAt: 1000,
      players: players(...Array(3).fill({ tiePlace: 2 })),
    });
    expect(await placesOf(host, id)).toEqual([1, 2, 2, 2]);
    const logged = await logPlay(host, "Go", { A: 90, B: { score: 70, rank: 3 }, C: { score: 70, rank: 2 } });
    expect(await placesOf(host, logged)).toEqual([1, 3, 2]);
  });

  test("only plays in which people beat each other are rated, and teammates rise alike", async () => {
    const host = await site.guest();
    const [red, blue] = [{ team: "A", won: true }, { team: "B" }];
    await logPlay(
      host,
      "Spies",
      { Ari: red, Bo: blue, Cho: red, Dan: blue, Eun: blue },
      day(5, { wonBy: "teams" }),
    );
    await logPlay(host, "Spies", { Ari: { won: true }, Bo: { won: true } }, day(4, { wonBy: "together" }));
    await logPlay(host, "Spies", { Ari: {}, Bo: {} }, day(3));
    await logPlay(host, "Spies", { Ari: 1, Bo: 2 }, day(2, { ignored: true }));
    await logPlay(host, "Spies", { Ari: 1 }, day(1));
    expect((await matchesOf(host)).map(({ rated }) => rated)).toEqual(["host", null, null, null, null]);
    const [{ rows }] = await host.api.history.leaderboards({ game: (await gameOf(host, "Spies")).id });
    const gain = rows[0].rating - 1000;
    expect([gain > 0, rows.map(({ rating }) => rating - 1000)]).toEqual([
      true,
      [gain, gain, -gain, -gain, -gain],
    ]);
  });

  test("statistics tell luck from skill, and keep plays against the game apart", async () => {
    const host = await site.guest();
    await claim(host, "Ari", host);
    const golf = { wonBy: "lowest" };
    await logPlay(host, "Golf", { Ari: 9, Bo: 2 }, day(1, golf));
    await logPlay(host, "Golf", { Ari: 1, Bo: 2, Cho: 3, Dan: 4 }, day(2, golf));
    await logPlay(host, "Island", { Ari: {}, Bo: {} }, day(2, { wonBy: "together" }));
    await logPlay(
      host,
      "Spies",
      { Ari: { team: "A", won: true, role: "Spy" }, Bo: { team: "A", won: true }, Cho: { team: "B" } },
      day(3, { wonBy: "teams" }),
    );
    expect(await host.api.history.overview({})).toMatchObject({
      ...{ plays: 4, hIndex: 1, together: { plays: 1, wins: 0 } },
      rivals: { plays: 3, wins: 2, expected: expect.closeTo(1 / 2 + 1 / 4 + 2 / 3) },
      streaks: { current: 2, longest: 2, recent: [false, true, true] },
      nights: { "2026-01-01": 1, "2026-01-02": 2, "2026-01-03": 1 },
      games: { 0: { about: { name: "Golf" }, best: 1, mean: 5 } },
    });
    const { people } = await host.api.history.company({});
    expect(people.slice(0, 2)).toMatchObject([
      { name: "Ari", isSubject: true },
      { name: "Bo", plays: 3, wins: 2, ahead: 1, behind: 1 },
    ]);
    const ofBo = await host.api.history.overview({
      person: people[1].person,
      game: (await gameOf(host, "Golf")).id,
    });
    expect(ofBo).toMatchObject({
      plays: 2,
      scores: [{ score: 2 }, { score: 2 }],
      streaks: { current: 0, longest: 1 },
    });
    expect((await host.api.history.overview({ game: (await gameOf(host, "Spies")).id })).roles).toEqual([
      { role: "Spy", plays: 1, wins: 1 },
    ]);
  });

  test("to a player, one game at two hosts' tables is one game", async () => {
    const [player, ...hosts] = [await site.guest(), await site.guest(), await site.guest()];
    for (const host of hosts) {
      await logPlay(host, "Go", { Bo: 1, Ari: 2 });
      await claim(host, "Bo", player);
    }
    const { games } = await player.api.history.overview({});
    expect([games.length, (await player.api.history.overview({ game: games[0].game })).plays]).toEqual([
      1, 2,
    ]);
  });

  test("a game is renamed and merged, remembers its pad, and a merged name still leads to it", async () => {
    const host = await site.guest();
    await logPlay(host, "", { Ari: 2, Bo: 1 }, day(1, { game: { name: "Catan", categories: ["Towns"] } }));
    await logPlay(host, "카탄", { Ari: 2, Bo: 1, Cho: 0 }, day(2));
    const [catan, twin] = [await gameOf(host, "Catan"), await gameOf(host, "카탄")];
    expect(await host.api.games.save({ ...twin, name: "CATAN" })).toEqual({ refused: "gameNameTaken" });
    await host.api.games.merge({ id: twin.id, into: catan.id });
    await host.api.games.save({ ...catan, name: "Settlers", bggId: 13 });
    for (const name of ["카탄", "settlers"]) await logPlay(host, name, { Ari: 2, Bo: 1 }, day(3));
    expect(await host.api.games.list()).toMatchObject([
      { name: "Settlers", bggId: 13, plays: 4, categories: ["Towns"] },
    ]);
    expect((await host.api.history.leaderboards({ game: catan.id }))[0].rows[0]).toMatchObject({
      name: "Ari",
      plays: 4,
    });
    expect(await host.api.games.remove(catan)).toEqual({ refused: "notNow" });
    await logPlay(host, "Catan", { Ari: 1 });
    expect(await gameOf(host, "Catan")).toMatchObject({ plays: 1 });
  });

  test("a guest's games and shared night go along into an account", async () => {
    const [guest, account] = [await site.guest(), await member(site)];
    await logPlay(account, "Go", { Ari: 1, Bo: 2 }, day(1));
    for (const game of ["GO", "Dice"]) await logPlay(guest, game, { Ari: 1, Bo: 2 }, day(2));
    const key = await guest.api.nights.share({ night: "2026-01-02", on: true });
    await site.services.identities.enterAs(account.id, guest.id);
    expect((await account.api.games.list()).map(({ name, plays }) => [name, plays])).toEqual([
      ["Dice", 1],
      ["Go", 2],
    ]);
    expect((await site.as(null).nights.shared({ key })).matches).toHaveLength(2);
  });

  test("a night lists people once each and no bot, and is private but for as long as it is shared", async () => {
    const bots = [{ name: "Odile", level: "easy" }];
    const table = await party(site, 2, { module: "bloody-inn/digital", name: "Ari", bots });
    await table.start();
    await table.playUntil();
    const { host } = table;
    const [{ night, finishedAt, timeZone, players }] = await matchesOf(host);
    const { name } = players.find(({ you }) => you);
    await logPlay(host, "Go", { [name]: 1, Zed: 2 }, { finishedAt, timeZone, note: "Private" });
    const { people, matches, shareKey } = await host.api.nights.summary({ night });
    expect([people.map((each) => `${each.name} ${each.plays}`).sort(), matches.length, shareKey]).toEqual([
      [`${name} 2`, "Bo 1", "Zed 1"].sort(),
      2,
      null,
    ]);

    const key = await host.api.nights.share({ night, on: true });
    const shared = await site.as(null).nights.shared({ key });
    expect([shared.matches.map(({ id }) => id), JSON.stringify(shared).includes("Private")]).toEqual([
      [null, null],
      false,
    ]);
    await host.api.nights.share({ night, on: false });
    await expect(site.as(null).nights.shared({ key })).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("a game alone with bots is in the night only until there is one with people", async () => {
    const bots = [{ name: "Odile", level: "easy" }];
    const table = await party(site, 1, { module: "bloody-inn/digital", bots });
    await table.start();
    await table.playUntil();
    const [{ night, finishedAt, timeZone }] = await matchesOf(table.host);
    const games = async () =>
      (await table.host.api.nights.summary({ night })).matches.map(({ game, about }) => about?.name ?? game);
    expect(await games()).toEqual(["bloody-inn"]);
    await logPlay(table.host, "Go", { Cho: 1, Bo: 2 }, { finishedAt, timeZone });
    expect(await games()).toEqual(["Go"]);
  });

  test("a screen follows a pad from game to game, until its device stops showing it", async () => {
    const [{ api }, device] = [await site.guest(), newKey()];
    const { code } = await api.pads.show({ device, pad: padOf("Go") });
    const screen = await site.as(null).pads.watch({ code: code.toLowerCase() });
    expect((await screen.next()).value.title).toBe("Go");
    expect(await api.pads.show({ device, pad: padOf("Dice") })).toEqual({ code });
    expect((await screen.next()).value.title).toBe("Dice");
    await api.pads.show({ device, pad: null });
    await expect(screen.next()).rejects.toMatchObject({ code: "NOT_FOUND" });
  });
});
