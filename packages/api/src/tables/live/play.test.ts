import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test } from "vitest";
import { newKey } from "../../plumbing/secrets";
import { party, testSite } from "../../testing/party";

const KEEP = { type: "discard", cards: [] };

describe.each(DATABASE_KINDS)("a live match on the %s database", (kind) => {
  const site = testSite(kind);
  const started = async (count, settings) => {
    const table = await party(site, count, settings);
    await table.start();
    return table;
  };
  const logged = ({ access }) => site.prisma.move.count({ where: { tableId: access.table } });

  test("six seats that answer from the same state all count", async () => {
    const { phones } = await started(6);
    expect(await Promise.all(phones.map((phone) => phone.move(KEEP)))).toEqual(Array(6).fill(undefined));
    expect(phones.map(({ view }) => view.step)).toEqual(Array(6).fill("testimony"));
  });

  test("a resent move makes one entry, and a deliberate second one makes another", async () => {
    const table = await started(3);
    const { host } = table;
    for (const phone of table.phones) await phone.move(KEEP);
    const before = await logged(table);
    const claim = { type: "claim", claim: { kind: "placed", card: 0 } };
    const once = { id: newKey(), prompt: host.game.prompts[1].id };
    expect(await Promise.all([host.move(claim, once), host.move(claim, once)])).toEqual([
      undefined,
      undefined,
    ]);
    expect(await host.move(claim, { prompt: once.prompt })).toBe("notNow");
    expect(await logged(table)).toBe(before + 1);
    await host.move(claim, { prompt: host.game.prompts[1].id });
    expect(await logged(table)).toBe(before + 2);
  });

  test("nobody can act for another seat, or for the clock", async () => {
    const table = await party(site, 3);
    const { host, phones } = table;
    await host.command({ type: "start" });
    expect(await host.move({ type: "next" }, { prompt: "0.clock" })).toBe("notYourSeat");
    await site.pass(12);
    expect(await host.move(KEEP, { prompt: phones[1].game.prompts[0].id })).toBe("notYourSeat");
    expect(await logged(table)).toBe(1);
  });

  test("a restart after three of five have chosen keeps the cards, the choices and the prompts", async () => {
    const { phones } = await started(5);
    for (const phone of phones.slice(0, 3))
      await phone.move({ type: "discard", cards: phone.view.own.rounds[0].dealt });
    const before = phones.map(({ game }) => game);
    await site.restart();
    for (const phone of phones) Object.assign(phone, { game: null });
    for (const phone of phones) await phone.connect();
    expect(phones.map(({ game }) => game)).toEqual(before);
    expect(phones.map(({ game }) => game.prompts.length)).toEqual([0, 0, 0, 1, 1]);
  });

  test("a deadline that passed while the server was down is given again, and then fires with nobody connected", async () => {
    const table = await started(3);
    await site.restart(120);
    await site.pass(5);
    expect(await logged(table)).toBe(1);
    await site.pass(15);
    expect(await logged(table)).toBe(4);
  });

  test("a quiet seat makes its default move, and the table pauses once everyone has timed out", async () => {
    const { host, phones } = await started(3);
    await host.move(KEEP);
    await site.pass(29);
    expect(host.view.step).toBe("draft");
    await site.pass(1);
    expect([host.view.step, host.room.paused]).toEqual(["testimony", null]);
    expect(host.room.members.map(({ timedOut }) => timedOut)).toEqual([false, true, true]);
    await site.pass(120 + 15 + 100);
    expect([host.view.step, host.room.paused, host.game.endsAt]).toEqual(["accusation", "idle", null]);
    await phones[1].command({ type: "comeBack" });
    expect(host.game.endsAt).toBe(site.clock.now() + 60_000);
  });

  describe.each([
    ["quick", "evidence", 12, { type: "look" }],
    ["none", "culpritMove", 15, { type: "tap", field: "void" }],
  ])("with the %s timer, the secret window of the %s step", (timer, step, limit, move) => {
    async function opened() {
      const table = await party(site, 3, { timer });
      await table.host.command({ type: "start" });
      await table.playUntil(() => table.host.view.step === step);
      const staysOpenFor = async (seconds) => {
        await site.pass(seconds - 0.1);
        expect(table.host.view.step).toBe(step);
        await site.pass(0.1);
        expect(table.host.view.step).not.toBe(step);
      };
      return { ...table, staysOpenFor };
    }

    test("lasts 5 seconds though everyone has tapped, whatever else happens meanwhile", async () => {
      const { host, phones, staysOpenFor } = await opened();
      for (const phone of phones) await phone.move(move);
      await site.pass(2);
      await host.command({ type: "chat", id: "line", text: "Hurry" });
      await staysOpenFor(3);
    });

    test("closes with the last tap after that, and tells nobody of the others", async () => {
      const { host, phones, visitor } = await opened();
      const screen = await visitor(true);
      const sent = screen.pushes.length;
      for (const phone of phones.slice(1)) await phone.move(move);
      await site.pass(8);
      expect([host.view.step, screen.pushes.length]).toEqual([step, sent]);
      await host.move(move);
      await site.pass(0);
      expect(host.view.step).not.toBe(step);
    });

    test("closes at its limit when a seat never taps", async () => {
      const { phones, staysOpenFor } = await opened();
      for (const phone of phones.slice(1)) await phone.move(move);
      await staysOpenFor(limit);
    });
  });

  test("the host can wait for a seat, and a bot stands in on request until it is taken back", async () => {
    const { host, phones } = await started(3);
    await host.command({ type: "wait", on: true });
    for (const phone of phones.slice(0, 2)) await phone.move(KEEP);
    await site.pass(60);
    expect(host.view.step).toBe("draft");
    const standIn = { type: "standIn", member: host.room.members[2].id };
    expect([await host.command(standIn), await phones[2].command(standIn)]).toEqual(["notAway", undefined]);
    await site.pass(3);
    expect([host.view.step, host.room.rated, phones[2].game.prompts]).toEqual(["testimony", true, []]);
    expect(await phones[2].api.tables.mine()).toMatchObject([{ yourTurn: false, live: { standIn: true } }]);
    await phones[2].command({ type: "comeBack" });
    expect(await phones[2].move({ type: "place", card: null })).toBeUndefined();
  });

  test("a match against bots that was left outlasts a restart, and is ended after 30 days", async () => {
    const bots = [{ name: "Odile", level: "easy" }];
    const table = await party(site, 1, { module: "bloody-inn/digital", timer: "none", bots, start: true });
    const { host } = table;
    await host.command({ type: "leave" });
    await host.disconnect();
    const moves = await logged(table);
    await site.restart(29 * 86_400);
    await site.pass(5);
    expect(await host.api.tables.mine()).toMatchObject([
      { result: null, bots: [1], live: { standIn: true } },
    ]);
    await site.restart(86_400);
    await site.pass(5);
    expect(await host.api.tables.mine()).toMatchObject([{ live: { ending: "expired", missedEnd: true } }]);
    expect(await logged(table)).toBe(moves);
  });

  test("most of the table can end a match unrated, and its secrets stay hidden", async () => {
    const table = await started(3);
    const spectator = await table.visitor();
    await table.phones[1].command({ type: "voteToEnd", on: true });
    expect(spectator.room.stage).toBe("playing");
    await table.phones[2].command({ type: "voteToEnd", on: true });
    expect([spectator.room.stage, spectator.room.rated, spectator.view.own]).toEqual([
      "abandoned",
      false,
      null,
    ]);
    expect(await table.host.move(KEEP, { prompt: "1.0" })).toBe("notNow");
  });

  test("when the host's tab closes, the clock goes on, the role is lent, and exactly one device speaks", async () => {
    const table = await started(3, { way: "room" });
    const { host, phones } = table;
    const speaking = (devices) => devices.map(({ room }) => room.you.speaks);
    expect(speaking(phones)).toEqual([true, false, false]);
    await host.disconnect();
    expect(speaking(phones.slice(1))).toEqual([true, false]);
    await phones[1].move(KEEP);
    await site.pass(59);
    expect([phones[1].room.you.host, phones[1].view.step]).toEqual([false, "testimony"]);
    await site.pass(1);
    expect(phones[1].room.you.host).toBe(true);
    const screen = await table.visitor(true);
    await host.connect();
    await site.settled();
    expect(speaking([...phones, screen])).toEqual([false, false, false, true]);
    expect(host.room.you.host).toBe(true);
  });

  test("an eliminated witness can neither testify nor chat", async () => {
    const table = await party(site, 6, { timer: "none" });
    const { host, phones } = table;
    await table.start();
    const out = () => host.view.case.eliminated[0];
    while (out() === undefined) {
      await table.playUntil(() => host.view.step === "culpritMove");
      const culprit = phones.find(({ view }) => view.own.role === "culprit");
      const kills = culprit.view.own.pile.filter((card) => card === 0).length;
      // One of three neighbouring seats is a witness, unless the count is too low to reach one.
      const [field] = Object.entries({ killPlus: 1, keep: 0, killMinus: -1 }).find(
        ([, more]) =>
          kills + more > 0 && phones[(host.view.case.police + kills + more) % 6].view.own.role === "witness",
      ) ?? ["void"];
      await culprit.move({ type: "tap", field });
      await site.pass(15);
      await phones[host.view.case.police].move({ type: "holdBack" });
    }
    await table.playUntil(() => host.view.step === "testimony");
    expect(phones[out()].game).toMatchObject({ prompts: [], mayTalk: false });
    expect(await phones[out()].command({ type: "chat", id: newKey(), text: "It was Bo" })).toBe("cannotTalk");
  });

  test("between cases a newcomer is seated and a leaver goes, and both are scored", async () => {
    const table = await started(3, { timer: "none" });
    const { host, phones } = table;
    const newcomer = await table.visitor();
    await newcomer.command({ type: "sit", name: "Zed" });
    await phones[2].command({ type: "leave" });
    expect(newcomer.view.own).toBeNull();
    phones.push(newcomer);
    await table.playUntil(() => host.view.step === "betweenCases");
    expect(host.view.seated).toEqual([0, 1, 3]);
    await table.playUntil();
    expect(host.view.result.standings).toHaveLength(4);
  });

  test("an action can be taken back until someone else has moved", async () => {
    const { host, phones, playUntil } = await started(2, { module: "bloody-inn/digital" });
    await playUntil(() => host.view.phase === "night");
    const [first, second] = host.view.first === 0 ? phones : phones.toReversed();
    await first.move({ type: "pass" });
    expect(await first.move({ type: "takeBack" })).toBeUndefined();
    await first.move({ type: "pass" });
    await second.move({ type: "pass" });
    expect(await first.move({ type: "takeBack" })).toBe("cannotTakeBack");
    const { seed } = await site.prisma.gameTable.findUniqueOrThrow({ where: { id: host.access.table } });
    expect(JSON.stringify(host.pushes)).not.toMatch(new RegExp(`${seed}|"deck":\\[|"leftOut"|"words"`));
  });
});
