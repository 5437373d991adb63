import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { describe, expect, test } from "vitest";
import { expire } from "../expiry";
import { newKey } from "../plumbing/secrets";
import { companionDevice, SOLVED_CASE } from "../testing/companion-device";
import { testSite } from "../testing/party";
import { claim, enter, matchesOf } from "../testing/people";

const OPTIONS = { ...STANDARD_INN, ruleSet: "published" };
const bury = (pocket, seat = 0) => ({ type: "bury", seat, owner: seat, pocket });
const amend = (entry) => ({ type: "amend", line: 1, entry });
const UNDO = { type: "undo" };
const SCORE = { type: "score", corpses: [null, null], exitStack: {} };
const END = [{ type: "endGame", early: false }, SCORE];
const QUIET = { corpses: null, fineChecks: 0, guests: [], accomplices: 0 };
const MORNING = { type: "morning", police: false, players: [QUIET, QUIET], deckRanOut: false };
const fill = (...cash) => ({
  type: "fill",
  players: cash.map((each) => ({ cash: each, checks: 0, corpses: 0, buried: 0, annexes: [] })),
  exitStack: {},
});
const MINUTE = 60_000;
const NOT_FOUND = { code: "NOT_FOUND" };

describe.each(DATABASE_KINDS)("corrections on the %s database", (kind) => {
  const site = testSite(kind);

  /** Ari and Bo at a table whose moves are a minute apart. By default Ari has won a ledger by 23 to 15. */
  async function played(moves = [bury(8), ...END], header = {}, names = ["Ari", "Bo"]) {
    const host = await site.guest();
    const options = { ...OPTIONS, followTurns: false, firstPlayer: 0 };
    const device = companionDevice({ module: "bloody-inn/ledger", options, ...header }, names);
    const { id } = device.table;
    const match = () => host.api.history.match({ id });
    const play = async (...more) => {
      const outcome = await host.api.companion.sync(device.play(...more).sync());
      expect(outcome.status).toBe("stored");
      await site.services.filing.catchUp();
      return outcome;
    };
    const { keys } = await play(...moves);
    return {
      ...{ host, device, id, match, play },
      scores: async () => (await match()).players.map(({ name, score }) => `${name} ${score}`),
      told: (userId = host.id) => site.as(userId).history.correction({ key: keys.follow }),
      async correct(scores, finishedAt?) {
        const players = Object.entries(scores).map(([name, score]) => ({ name, score }));
        await host.api.history.correct({ id, players, finishedAt: finishedAt ?? (await match()).finishedAt });
      },
    };
  }
  const timesOf = async (table) => {
    const { startedAt, finishedAt, night } = await table.match();
    return { night, minutes: (finishedAt - startedAt) / MINUTE };
  };

  test("a finished ledger keeps its time, length and share link when it is corrected or scored again", async () => {
    const table = await played();
    const shareKey = await table.host.api.history.share({ id: table.id, on: true });
    const before = await timesOf(table);
    await table.play(amend(bury(26)));
    expect([await table.scores(), await timesOf(table)]).toEqual([["Ari 41", "Bo 15"], before]);
    await table.play(UNDO, UNDO);
    expect(await matchesOf(table.host)).toEqual([]);
    await table.play(SCORE);
    expect([await table.scores(), await timesOf(table)]).toEqual([["Ari 23", "Bo 15"], before]);
    expect(await table.match()).toMatchObject({ shareKey });
  });

  test("a result and its correction that arrive in one sync end at the result", async () => {
    expect(await timesOf(await played([bury(8), ...END, amend(bury(26)), UNDO, UNDO, SCORE]))).toMatchObject({
      minutes: 2,
    });
  });

  test("a game that was ended by mistake and played on ends later", async () => {
    const table = await played();
    await table.play(UNDO, UNDO, MORNING, ...END);
    expect(await timesOf(table)).toMatchObject({ minutes: 7 });
  });

  test("a forgotten morning that is added days later moves nothing", async () => {
    const table = await played();
    table.device.play(UNDO, UNDO, MORNING, ...END);
    for (const move of table.device.moves.slice(3)) move.at += 2 * 24 * 60 * MINUTE;
    await table.play();
    expect(await timesOf(table)).toMatchObject({ minutes: 2 });
  });

  test("a score sheet keeps its time when it is filled in again", async () => {
    const table = await played([fill(30, 20)], { module: "bloody-inn/score-sheet", options: OPTIONS });
    const { finishedAt } = await table.match();
    await table.play(fill(30, 35));
    expect(await table.match()).toMatchObject({ finishedAt, players: [{ won: false }, { won: true }] });
  });

  test("scores corrected in the history outlast an amendment and an undo, and the table's screens are told", async () => {
    const table = await played();
    expect(await table.told()).toBeNull();
    await table.correct({ Ari: 23, Bo: 50 });
    for (const move of [amend(bury(26)), UNDO, UNDO, SCORE]) {
      await table.play(move);
      expect(await table.scores()).toEqual(["Ari 23", "Bo 50"]);
    }
    const players = [{ place: 2 }, { seat: 1, score: 50, place: 1 }];
    expect(await table.told()).toMatchObject({ owned: true, ownScores: true, players });
    expect(await table.told(null)).toMatchObject({ owned: false, players });
  });

  test("a narrated match's correction outlasts an undo too", async () => {
    const moves = [...SOLVED_CASE, { type: "stop" }, { type: "enterPoints", pointCards: [[3], [1], []] }];
    const { module, options } = companionDevice().table;
    const table = await played(moves, { module, options: { ...options, pointCards: "real" } }, [
      "Ari",
      "Bo",
      "Cho",
    ]);
    await table.correct({ Ari: 1, Bo: 2, Cho: 9 });
    await table.play(UNDO);
    expect(await table.scores()).toEqual(["Ari 1", "Bo 2", "Cho 9"]);
  });

  test("a corrected name and time stand while the scores go on following the table", async () => {
    const table = await played();
    const finishedAt = Date.UTC(2026, 0, 5);
    await table.correct({ Ari: 23, Bora: 15 }, finishedAt);
    await table.play(UNDO);
    await table.play(SCORE, amend(bury(26, 1)));
    expect(await table.scores()).toEqual(["Ari 15", "Bora 41"]);
    expect(await table.match()).toMatchObject({ finishedAt, startedAt: finishedAt - 2 * MINUTE });
    expect(await table.told()).toMatchObject({ ownScores: false });
  });

  test("a ledger that is brought into line with its correction leads again", async () => {
    const table = await played();
    await table.correct({ Ari: 41, Bo: 15 });
    await table.play(amend(bury(26)));
    await table.play(amend(bury(12)));
    expect(await table.scores()).toEqual(["Ari 27", "Bo 15"]);
  });

  test("dropping a correction restores the table's scores and time but not a misspelling, and only the owner can", async () => {
    const table = await played();
    const bo = await site.guest();
    await claim(table.host, "Bo", bo);
    const asPlayed = await table.match();
    await table.correct({ Arin: 1, Bo: 50 }, Date.UTC(2026, 0, 5));
    await expect(bo.api.history.dropCorrection({ id: table.id })).rejects.toMatchObject(NOT_FOUND);
    for (const _ of [1, 2]) await table.host.api.history.dropCorrection({ id: table.id });
    asPlayed.players[0].name = "Arin";
    expect([await table.match(), await table.told()]).toEqual([asPlayed, null]);
  });

  test("saving a result as it is corrects nothing", async () => {
    const table = await played();
    await table.correct({ Ari: 23, Bo: 15 });
    expect(await table.match()).toMatchObject({ corrected: false });
  });

  test("the name of a player who deleted their account does not come back with a correction", async () => {
    const table = await played();
    const bo = await site.guest();
    await claim(table.host, "Bo", bo);
    await bo.api.account.delete({ password: "" });
    await table.play(UNDO);
    await table.play(SCORE, amend(bury(26)));
    expect(await table.scores()).toEqual(["Ari 41", "null 15"]);
  });

  test("an entered result that is sent again does not replace its correction", async () => {
    const host = await site.guest();
    const send = (id) => enter(host, { Ari: 1 }, 1000, { id });
    const sent = newKey();
    const id = await send(sent);
    await host.api.history.correct({ id, finishedAt: 1000, players: [{ name: "Ari", score: 2 }] });
    await send(sent);
    expect(await matchesOf(host)).toMatchObject([{ players: [{ score: 2 }] }]);
  });

  test("what filing remembers of a table goes when the table does", async () => {
    const [deleted, kept] = [await played(), await played()];
    for (const table of [deleted, kept]) await table.play(UNDO);
    await deleted.host.api.account.delete({ password: "" });
    await expire(site.prisma, Date.now());
    const notesOf = ({ id }) => site.prisma.siteValue.count({ where: { key: { endsWith: id } } });
    expect([await notesOf(deleted), await notesOf(kept)]).toEqual([0, 1]);
  });

  test.each(["entered", "imported"])(
    "a stored table with the id of another's %s match neither replaces nor reveals it",
    async (way) => {
      const [source, importer] = [await site.guest(), await site.guest()];
      await enter(source, { Jin: 70, Sol: 60 });
      await importer.api.history.import({ contents: JSON.stringify(await source.api.history.export()) });
      const owner = way === "entered" ? source : importer;
      const [match] = await matchesOf(owner);
      const { id, finishedAt } = match;

      // No new table can take this id, so an existing one is given it.
      const table = await played([]);
      await site.prisma.gameTable.update({ where: { id: table.id }, data: { id } });
      table.device.table.id = id;
      for (const moves of [END, [UNDO], [SCORE]]) {
        await table.play(...moves);
        expect(await matchesOf(owner)).toEqual([match]);
      }
      if (way === "entered")
        await owner.api.history.correct({ id, finishedAt, players: [{ name: "Jin", score: 1 }] });
      expect(await table.told()).toBeNull();
      expect(await table.host.api.tables.mine()).toMatchObject([{ names: ["Ari", "Bo"] }]);
      expect((await owner.api.history.match({ id })).hasReplay).toBe(false);
      await expect(owner.api.history.replay({ id })).rejects.toMatchObject({ code: "NOT_FOUND" });
      await owner.api.history.remove({ id });
      expect(await table.host.api.companion.look({ id })).toMatchObject({ names: ["Ari", "Bo"] });
    },
  );
});
