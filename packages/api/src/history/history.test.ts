import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { rating } from "openskill";
import { describe, expect, test } from "vitest";
import { companionDevice, SOLVED_CASE } from "../testing/companion-device";
import { party, testSite } from "../testing/party";
import { claim, enter, matchesOf } from "../testing/people";
import { rateMatch } from "./ratings";

const INN = { game: "bloody-inn" };
const day = (number) => Date.UTC(2026, 0, number, 12);

test("five new players placed 1, 1, 3, 4, 5: equals change equally, and a better place never gains less", () => {
  const [a, b, c, d, e] = rateMatch(
    Array.from({ length: 5 }, () => rating()),
    [1, 1, 3, 4, 5],
  ).map(({ mu }) => mu);
  expect([a === b, b > c, c > d, d > e]).toEqual([true, true, true, true]);
});

describe.each(DATABASE_KINDS)("history on the %s database", (kind) => {
  const site = testSite(kind);

  test("a match past midnight in Seoul belongs to the evening before", async () => {
    const host = await site.guest();
    for (const ended of ["2026-03-01T22:00+09:00", "2026-03-02T01:30+09:00", "2026-03-02T08:00+09:00"])
      await enter(host, { Ari: 1 }, Date.parse(ended));
    expect((await matchesOf(host)).map(({ night }) => night)).toEqual([
      "2026-03-02",
      "2026-03-01",
      "2026-03-01",
    ]);
    expect(await matchesOf(host, { from: "2026-03-01", to: "2026-03-01" })).toHaveLength(2);
  });

  test("after a correction, a back-dating and a deletion, statistics equal those of a fresh history", async () => {
    const [edited, fresh] = [await site.guest(), await site.guest()];
    for (const host of [edited, fresh]) await claim(host, "Ari", host);
    const wrong = await enter(edited, { Ari: 50, Bo: 40, Cho: 30 }, day(2));
    const deleted = await enter(edited, { Ari: 99, Cho: 0 }, day(3));
    const late = await enter(edited, { Ari: 10, Cho: 60 }, day(4));
    await enter(edited, { Ari: 70, Bo: 20 }, day(5));
    const players = (scores) => Object.entries(scores).map(([name, score]) => ({ name, score }));
    await edited.api.history.correct({
      id: wrong,
      finishedAt: day(2),
      players: players({ Ari: 5, Bo: 40, Cho: 30 }),
    });
    await edited.api.history.correct({
      id: late,
      finishedAt: day(1),
      players: players({ Ari: 10, Cho: 60 }),
    });
    await edited.api.history.remove({ id: deleted });

    await enter(fresh, { Ari: 10, Cho: 60 }, day(1));
    await enter(fresh, { Ari: 5, Bo: 40, Cho: 30 }, day(2));
    await enter(fresh, { Ari: 70, Bo: 20 }, day(5));
    const figuresOf = async ({ api }) => [
      await api.history.statistics(INN),
      await api.history.leaderboards(INN),
    ];
    const [statistics, boards] = await figuresOf(edited);
    expect([statistics, boards]).toEqual(await figuresOf(fresh));
    expect(statistics).toMatchObject({ plays: 3, wins: 1, best: 70, nemesis: { name: "Cho", behind: 2 } });
    expect(boards).toMatchObject([{ pool: "own", progress: { length: 3 }, rows: { length: 3 } }]);
  });

  test("correcting one score leaves the others' tie-break as it was, and an entered result can lose a player", async () => {
    const host = await site.guest();
    const [jin, sol, bo] = [
      { name: "Jin", score: 80 },
      { name: "Sol", score: 80 },
      { name: "Bo", score: 20 },
    ];
    const id = await enter(host, {}, day(1), { players: [jin, { ...sol, winsTie: true }, bo] });
    const placesAfter = async (players) =>
      (
        await host.api.history.match(await host.api.history.correct({ id, finishedAt: day(1), players }))
      ).players.map(({ place }) => place);
    expect(await placesAfter([jin, sol, { ...bo, score: 21 }])).toEqual([2, 1, 3]);
    expect(await placesAfter([jin, sol].map((player) => ({ ...player, winsTie: false })))).toEqual([1, 1]);
  });

  test("a typed name reaches a player's history only by their own step, and they can unlink it", async () => {
    const [host, bo, other] = [await site.guest(), await site.guest(), await site.guest()];
    await enter(host, { Ari: 1, Bo: 2 });
    const invitation = await host.api.regulars.invite({ name: " BO" });
    expect(await matchesOf(bo)).toEqual([]);
    expect(await bo.api.regulars.claim(invitation)).toBeNull();
    expect(await other.api.regulars.claim(invitation)).toEqual({ refused: "claimSpent" });
    await enter(host, { bo: 3, Cho: 2 });
    expect(await bo.api.history.statistics(INN)).toMatchObject({ plays: 2, wins: 2 });
    await bo.api.regulars.unlink((await bo.api.regulars.list()).mine[0]);
    expect(await matchesOf(bo)).toEqual([]);
  });

  test("a companion match is filed when it ends, with its roles; once deleted, its device cannot send it again", async () => {
    const host = await site.guest();
    await claim(host, "Ari", host);
    const device = companionDevice().play(...SOLVED_CASE);
    await host.api.companion.sync(device.sync());
    await expect(host.api.history.replay(device.table)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await host.api.companion.sync(device.play({ type: "stop" }, { type: "revealPoints" }).sync());
    expect((await host.api.history.statistics({ game: "last-night" })).facts).toMatchObject({
      policeCases: 1,
      policeWins: 1,
      rightAccusations: 1,
      witnessCases: 0,
    });
    expect((await host.api.history.replay(device.table)).entries).toHaveLength(11);
    await host.api.history.correct({
      id: device.table.id,
      finishedAt: day(1),
      players: ["Ari", "Bo", "Cho", "Dana"].map((name, score) => ({ name, score })),
    });
    expect(await host.api.tables.mine()).toMatchObject([
      { names: { 3: "Dana" }, result: { standings: { 0: { seat: 3, place: 1 } } } },
    ]);
    await host.api.history.remove(device.table);
    expect(await host.api.companion.sync(device.sync())).toEqual({ status: "takenOver" });
    expect([await matchesOf(host), await host.api.tables.mine()]).toEqual([[], []]);
  });

  test("only a live match between people is rated on the site, and its money adds up", async () => {
    const people = await party(site, 2, { module: "bloody-inn/digital" });
    await people.start();
    await people.playUntil();
    const { host } = people;
    const withBot = await party(site, 1, {
      module: "bloody-inn/digital",
      users: [host.userId],
      bots: [{ name: "Odile", level: "easy" }],
    });
    await withBot.start();
    await withBot.playUntil();
    expect((await matchesOf(host)).map(({ kind, rated }) => [kind, rated])).toEqual([
      ["bots", null],
      ["people", "site"],
    ]);
    const { kinds, facts, best } = await host.api.history.statistics(INN);
    expect(kinds).toEqual({ people: 1, bots: 1 });
    const { corpseCost } = host.view.result.breakdowns[0];
    expect(
      10 +
        facts.burial +
        facts.annex +
        facts.rent +
        facts.roomService +
        facts.bonus -
        facts.fine -
        facts.wages -
        corpseCost,
    ).toBe(best);
    expect(await host.api.history.leaderboards(INN)).toMatchObject([
      { pool: "site", rows: [{ plays: 1 }, { plays: 1 }] },
    ]);
  });

  test("a match is private until it is shared, and again once the link is revoked", async () => {
    const host = await site.guest();
    const id = await enter(host, { Ari: 1 });
    const share = await host.api.history.share({ id, on: true });
    expect(await site.as(null).history.match({ id, share })).toMatchObject({
      member: false,
      owned: false,
      shareKey: null,
    });
    await host.api.history.share({ id, on: false });
    await expect(site.as(null).history.match({ id, share })).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("the list is filtered and paged, with no match twice though many end at one instant", async () => {
    const host = await site.guest();
    await claim(host, "Ari", host);
    for (let number = 0; number < 7; number++) await enter(host, { Ari: 1, [number < 2 ? "100%" : "Bo"]: 2 });
    await enter(host, { Ari: 1, Bo: 2, Cho: 3 }, day(9), { game: "last-night" });
    const ids = [];
    for (let page = { next: undefined }; page.next !== null; ) {
      page = await host.api.history.list({ limit: 3, cursor: page.next, ...INN });
      ids.push(...page.matches.map(({ id }) => id));
    }
    expect([ids.length, new Set(ids).size]).toEqual([7, 7]);
    expect(await matchesOf(host, { player: "%" })).toHaveLength(2);
    expect(await matchesOf(host, { way: "online" })).toEqual([]);
  });

  test("an export is imported whole and unrated, and importing twice adds nothing", async () => {
    const [host, elsewhere] = [await site.guest(), await site.guest()];
    await claim(host, "지영", host);
    await enter(host, { 지영: -2, "=1+1": 7 });
    const contents = JSON.stringify(await host.api.history.export());
    expect(await elsewhere.api.history.import({ contents })).toEqual({ added: 1, known: 0 });
    for (const { api } of [elsewhere, host])
      expect(await api.history.import({ contents })).toEqual({ added: 0, known: 1 });
    const [original] = await matchesOf(host);
    expect(await matchesOf(elsewhere)).toEqual([
      { ...original, id: expect.any(String), kind: "imported", rated: null },
    ]);
  });

  test("a wrong, cut-off or oversized file is refused by its cause, and imports nothing", async () => {
    const [host, elsewhere] = [await site.guest(), await site.guest()];
    for (const number of [1, 2]) await enter(host, { Ari: number }, day(number));
    const good = JSON.stringify(await host.api.history.export());
    const files = {
      fileEmpty: " \n",
      fileCutOff: good.slice(0, -30),
      fileIsCsv: "Match,Ended,Game\r\n1,2,3",
      fileNotOurs: '{"plays":[]}',
      fileTooNew: good.replace('"version":1', '"version":2'),
      fileDamaged: good.replace('"score":2', '"score":"two"'),
      fileTooLarge: good.padEnd(33 * 2 ** 20),
    };
    for (const [refused, contents] of Object.entries(files))
      expect(await elsewhere.api.history.import({ contents })).toMatchObject({ refused });
    expect(await matchesOf(elsewhere)).toEqual([]);
  });
});
