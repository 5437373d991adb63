import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test, vi } from "vitest";
import { everyRow } from "../../testing/belongings";
import { testSite } from "../../testing/party";
import { claim, enter, logPlay, matchesOf, member } from "../../testing/people";
import {
  ALEX,
  BO,
  bggEntry,
  bggPage,
  bggPlayers,
  bgPlay,
  bgStats,
  GOLF,
  INN,
  ISLAND,
  ME,
  OTHER_ALEX,
  seat,
  TILES,
  TILES_DUEL,
} from "../../testing/play-logs";

const PLAYS = [
  bgPlay(1, TILES, [seat(ME, "9", true), seat(ALEX, "5"), seat(OTHER_ALEX, "4")], { bggId: 101 }),
  bgPlay(2, TILES, [seat(ME, "1"), seat(BO, "5", true)], { bggId: 102 }),
  bgPlay(3, ISLAND, [seat(ME), seat(BO)]),
  bgPlay(4, GOLF, [seat(ME, "2", true), seat(BO, "5")], { ignored: true }),
  bgPlay(5, TILES_DUEL, [seat(ALEX, "", true), seat(BO)]),
  bgPlay(6, INN, [seat(ME, "70", true), seat(BO, "50")]),
];
const contents = bgStats(PLAYS);
const XML = bggPage(
  bggEntry(103),
  bggEntry(101, "", bggPlayers('username="jiyoung" name="지영" win="1"', 'name="Alex"')),
);
const edited = (score, modificationDate) => ({
  ...PLAYS[1],
  modificationDate,
  playerScores: [seat(ME, score, true), seat(BO, "5")],
});

describe.each(DATABASE_KINDS)("on the %s database", (kind) => {
  const site = testSite(kind);
  const namesOf = async ({ api }) =>
    (await api.regulars.list()).hosted
      .map(({ name, matches, linked }) => `${name} ${matches}${linked ? ` ${linked}` : ""}`)
      .sort();
  const undoLatest = async ({ api }) => api.history.undoImport((await api.history.imports())[0]);

  test("a preview changes nothing, and the import then does as it said, once", async () => {
    const host = await site.guest();
    const { files, added } = await host.api.history.previewImport({ contents: [contents, "<message/>"] });
    expect([added, await matchesOf(host), files]).toMatchObject([
      6,
      [],
      [{ app: "bgStats", plays: 6, games: 5 }, { refused: "fileIsNotice" }],
    ]);
    expect(files[0].people.find(({ key }) => key === files[0].me)).toMatchObject({
      name: "지영",
      plays: 5,
      wins: 3,
    });

    expect(await host.api.history.import({ contents })).toEqual({ added: 6, known: 0 });
    expect(await host.api.history.import({ contents, timeZone: "Asia/Seoul" })).toEqual({
      added: 0,
      known: 6,
    });
    expect(await host.api.history.imports()).toHaveLength(1);
    expect(await namesOf(host)).toEqual([
      "Alex (2) 1",
      "Alex 2",
      "Bo with a name past sixteen 5",
      "지영 5 you",
    ]);
    expect((await host.api.games.list()).map(({ name }) => name)).toEqual([
      "Golf",
      "Island",
      "Tiles",
      "Tiles (duel)",
    ]);
    expect(await matchesOf(host, { game: "bloody-inn" })).toHaveLength(1);
    expect(await matchesOf(host, { player: "alex" })).toHaveLength(2);
    expect(await host.api.history.overview({})).toMatchObject({
      ...{ plays: 4, ignored: { plays: 1, wins: 1 }, together: { plays: 1, wins: 0 } },
      rivals: { plays: 3, wins: 2, expected: expect.closeTo(4 / 3) },
    });
  });

  test("the importer can be any of its people, or none, and an undo leaves no trace", async () => {
    const host = await site.guest();
    await logPlay(host, "Tiles", { Alex: 1, Cho: 2 });
    const rows = async () =>
      (await everyRow(site))
        .filter((row) => row.includes(host.id))
        .map((row) => row.replace(/"(claimKey":"[^"]*"|aliases":(null|\[\]))/g, ""));
    const before = await rows();
    const [{ people }] = (await host.api.history.previewImport({ contents })).files;
    for (const [me, plays] of [
      [people.find(({ name }) => name === "Alex").key, 3],
      [null, 0],
    ]) {
      await host.api.history.import({ contents, me: [me] });
      expect((await host.api.history.overview({})).plays).toBe(plays);
      await undoLatest(host);
      expect(await rows()).toEqual(before);
    }
  });

  test("a later export adds and updates, an earlier one changes nothing, and an undo puts the edit back", async () => {
    const host = await site.guest();
    await host.api.history.import({ contents });
    const [alex] = (await host.api.regulars.list()).hosted;
    await host.api.regulars.rename({ id: alex.id, name: "Sasha" });
    const before = await matchesOf(host);
    const later = bgStats([
      ...PLAYS.with(1, edited("8", "2024-04-01 09:00:00")),
      bgPlay(7, TILES, [seat(ALEX, "1")]),
    ]);
    expect(await host.api.history.import({ contents: later })).toEqual({ added: 1, updated: 1, known: 5 });
    expect(await host.api.history.import({ contents })).toEqual({ added: 0, known: 6 });
    expect([(await host.api.history.overview({})).rivals.wins, await namesOf(host)]).toEqual([
      3,
      expect.arrayContaining(["Sasha 3"]),
    ]);
    await undoLatest(host);
    expect(await matchesOf(host)).toEqual(before);
  });

  test("a play that was edited here is not overwritten, and is not added again", async () => {
    const host = await site.guest();
    await host.api.history.import({ contents: bgStats([PLAYS[1]]) });
    const [{ id, finishedAt }] = await matchesOf(host);
    const players = [
      { name: "지영", score: 40 },
      { name: "Cho", score: 2 },
    ];
    await host.api.plays.edit({
      id,
      finishedAt,
      players,
      game: { name: "Tiles" },
      wonBy: "highest",
      timeZone: "UTC",
    });
    expect(
      await host.api.history.import({ contents: bgStats([edited("8", "2025-01-01 09:00:00")]) }),
    ).toEqual({ added: 0, known: 1 });
    expect(await matchesOf(host)).toMatchObject([
      { kind: "imported", rated: null, players: [{ score: 40, you: true }, {}] },
    ]);
  });

  test.each([
    [[[contents], [XML]]],
    [[[XML], [contents]]],
    [[[XML, contents]]],
    [[[contents, XML, contents]]],
  ])("a play that comes from both sources is one play, with BG Stats' scores: %#", async (imports) => {
    const host = await site.guest();
    for (const files of imports) await host.api.history.import({ contents: files });
    const matches = await matchesOf(host);
    expect(matches).toHaveLength(7);
    expect(matches.find(({ log }) => log.bggPlayId === 101).players.map(({ score }) => score)).toEqual([
      9, 5, 4,
    ]);
    expect((await namesOf(host)).filter((name) => name.endsWith("you"))).toEqual([
      expect.stringMatching(/ 6 you$/),
    ]);
    expect(await host.api.history.import({ contents: [XML, contents] })).toEqual({ added: 0, known: 8 });
  });

  test("on BoardGameGeek a game that only everyone has won is co-operative, on whichever page its losses are", async () => {
    const host = await site.guest();
    const island = 'name="Island" objectid="13"';
    const result = (mine, theirs) =>
      bggPlayers(`username="jiyoung" win="${mine}"`, `name="Bo" win="${theirs}"`);
    const pages = [
      bggPage(bggEntry(1, "", result(0, 0), island), bggEntry(2, "", result(1, 1))),
      bggPage(bggEntry(3, "", result(1, 1), island), bggEntry(4, "", result(0, 1))),
    ];
    await host.api.history.import({ contents: pages });
    expect(await host.api.history.overview({})).toMatchObject({
      together: { plays: 2, wins: 1 },
      rivals: { plays: 2, wins: 1 },
    });
    expect(await host.api.history.import({ contents: pages[0] })).toEqual({ added: 0, known: 2 });
  });

  test("a play that a friend has sent counts for the reader's own name in it", async () => {
    const host = await site.guest();
    await claim(host, "Alex", host);
    await host.api.history.import({ contents: bgStats([PLAYS[0]], { about: "A play, to open in the app" }) });
    expect((await matchesOf(host))[0].players.map(({ you }) => you)).toEqual([false, true, false]);
  });

  test("our export carries logged plays and the catalogue whole", async () => {
    const [host, elsewhere] = [await site.guest(), await site.guest()];
    await host.api.history.import({ contents });
    await host.api.games.save({ name: "Unplayed", wonBy: "lowest", categories: ["Gold"] });
    const sheet = [{ label: "Gold", cells: ["1+2", "0.5"] }];
    await logPlay(
      host,
      "Spies",
      { 지영: { team: "A", role: "Spy", won: true, score: 3 }, Cho: 0.5 },
      { wonBy: "teams", sheet, note: "a\nb", minutes: 9 },
    );
    const exported = JSON.stringify(await host.api.history.export());
    expect(await elsewhere.api.history.import({ contents: exported })).toEqual({ added: 7, known: 0 });
    const withoutIds = ({ games, matches }) => [
      games.map(({ id: _id, ...game }) => game),
      matches.map(({ game: _game, kind: _kind, ...match }) => match),
    ];
    expect(withoutIds(await elsewhere.api.history.export())).toEqual(withoutIds(JSON.parse(exported)));
    expect(await host.api.history.import({ contents: exported })).toEqual({ added: 0, known: 7 });
    expect(await elsewhere.api.history.import({ contents })).toEqual({ added: 0, known: 6 });
  });

  test("an export in BG Stats' format has the same results, and adds nothing to the history that it came from", async () => {
    const [host, elsewhere] = [await site.guest(), await site.guest()];
    await host.api.history.import({ contents });
    await enter(host, { 지영: 4, Cho: 9 });
    const more = { wonBy: "teams", note: "Close", location: "Home", minutes: 20 };
    await logPlay(
      host,
      "Spies",
      { 지영: { team: "A", role: "Spy", won: true }, Cho: { team: "B", score: 0.5 } },
      more,
    );
    const file = { contents: JSON.stringify(await host.api.history.exportBgStats()) };
    expect(await host.api.history.import(file)).toEqual({ added: 0, known: 8 });
    expect(await elsewhere.api.history.import(file)).toEqual({ added: 8, known: 0 });
    const resultsOf = async (person) =>
      (await matchesOf(person))
        .map(({ about, night, players, log }) =>
          JSON.stringify([about, night, players, log?.note, log?.location, log?.ignored]),
        )
        .sort();
    expect(await resultsOf(elsewhere)).toEqual(await resultsOf(host));
  });

  describe("each match is there once", () => {
    async function hostAndFriend() {
      vi.spyOn(site.services.rates, "allow").mockResolvedValue(true);
      const [host, friend] = [await member(site), await member(site)];
      await claim(host, "Ari", host);
      await enter(host, { Ari: 1, Bo: 2 });
      await host.api.history.import({
        contents: bgStats([bgPlay(9, TILES, [seat(ME), seat(ALEX, "", true)])]),
      });
      return { host, friend, copy: { contents: JSON.stringify(await host.api.history.export()) } };
    }

    test("after importing one's own export as a guest, and signing in", async () => {
      const { host, friend, copy } = await hostAndFriend();
      for (const name of ["Bo", "Alex"]) await claim(host, name, friend);
      for (const account of [host, friend]) {
        const guest = await site.guest();
        await guest.api.history.import(copy);
        await site.services.identities.enterAs(account.id, guest.id);
        expect([(await matchesOf(account)).length, (await account.api.history.overview({})).plays]).toEqual([
          2, 2,
        ]);
      }
    });

    test("after importing the host's export, and claiming one's name", async () => {
      const { host, friend, copy } = await hostAndFriend();
      await friend.api.history.import(copy);
      for (const name of ["Bo", "Alex"]) await claim(host, name, friend);
      expect((await matchesOf(friend)).map(({ kind }) => kind)).toEqual(["people", "imported"]);
      expect(await matchesOf(host)).toHaveLength(2);
    });

    test("after a host imports a play that their linked friend has too", async () => {
      const { host, friend } = await hostAndFriend();
      await claim(host, "Alex", friend);
      const sent = { contents: bgStats([PLAYS[0]]) };
      for (const { api } of [friend, host]) await api.history.import(sent);
      expect(await matchesOf(friend)).toHaveLength(2);
    });
  });
});
