import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test } from "vitest";
import { newKey } from "../../plumbing/secrets";
import { OPTIONS, Phone, party, testSite } from "../../testing/party";
import { newCode, readCode } from "../store/codes";

const namesAt = ({ room }) => room.members.map(({ name }) => name);
const memberAt = ({ room }, seat) => room.members[seat].id;

test.each([
  "ACD347",
  "acd347",
  " a c d  347 ",
  "ACD-347",
  "ａｃｄ３４７",
  "ㅁㅊㅇ347",
  "http://party.test:3000/join/acd347",
])("the code %j is read as ACD347", (typed) => {
  expect(readCode(typed)).toBe("ACD347");
});

test("a code typed on a Hangul keyboard is read even where its keys form syllables", () => {
  expect(readCode("아쳐34")).toBe("DKCU34");
});

test("codes have no look-alike characters", () => {
  expect(Array.from({ length: 500 }, newCode).join("")).toMatch(/^[^0OQ1IL2Z5S6G8BUV]{3000}$/);
});

describe.each(DATABASE_KINDS)("a lobby on the %s database", (kind) => {
  const site = testSite(kind);

  test("a private table cannot be read, joined or found without its code", async () => {
    const { access } = await party(site, 3);
    const stranger = await site.guest();
    for (const code of [undefined, "AAAAAA"]) {
      const phone = new Phone(site, stranger.id, { table: access.table, code });
      await expect(phone.connect()).rejects.toMatchObject({ code: "NOT_FOUND" });
      await expect(phone.command({ type: "sit", name: "Zed" })).rejects.toMatchObject({ code: "NOT_FOUND" });
    }
    expect(await stranger.api.live.listed()).toEqual([]);
    expect(await stranger.api.live.find({ code: ` ${access.code.toLowerCase()} ` })).toMatchObject({
      id: access.table,
    });
  });

  test("the public list is opt-in, and drops a table that starts", async () => {
    const { host, access } = await party(site, 3);
    await host.command({ type: "list", on: true });
    expect(await site.as(null).live.listed()).toMatchObject([
      { code: access.code, names: ["Ari", "Bo", "Cho"] },
    ]);
    await host.command({ type: "start" });
    expect(await site.as(null).live.listed()).toEqual([]);
  });

  test("guessing codes is cut off, and right codes never count toward that", async () => {
    const { access } = await party(site, 1);
    const { api } = await site.guest();
    for (let tries = 0; tries < 30; tries++)
      expect(await api.live.find(access)).toMatchObject({ id: access.table });
    const answers = await Promise.all(Array.from({ length: 20 }, () => api.live.find({ code: "000000" })));
    expect(answers.map(({ refused }) => refused)).toEqual([
      ...Array(15).fill("noSuchCode"),
      ...Array(5).fill("tooFast"),
    ]);
  });

  test("only the host reorders, locks and kicks, and a kicked player stays out", async () => {
    const { host, phones, visitor } = await party(site, 3);
    const [bo, cho] = [memberAt(host, 1), memberAt(host, 2)];
    expect(await phones[1].command({ type: "kick", member: cho })).toBe("hostOnly");
    await host.command({ type: "reorder", member: cho, to: 0 });
    await host.command({ type: "kick", member: bo });
    expect(namesAt(host)).toEqual(["Cho", "Ari"]);
    expect(phones[1].error).toMatchObject({ message: "removed" });
    await expect(phones[1].connect()).rejects.toMatchObject({ message: "removed" });
    expect(await host.command({ type: "start" })).toBe("playerCount");

    await host.command({ type: "lock", on: true });
    expect(await (await visitor()).command({ type: "sit", name: "Zed" })).toBe("tableLocked");
    await host.command({ type: "makeHost", member: cho });
    expect([host.room.you.host, phones[2].room.you.host]).toEqual([false, true]);
  });

  test("a name never restores a seat; the others can move it to a new phone once the old one is gone", async () => {
    const table = await party(site, 3);
    await table.start();
    const { host, phones } = table;
    const { own } = phones[1].view;
    const newPhone = await table.visitor();
    expect(await newPhone.command({ type: "sit", name: " ｂｏ " })).toBe("nameTaken");
    expect(await newPhone.command({ type: "askForSeat", member: memberAt(host, 1) })).toBe("seatInUse");
    await phones[1].disconnect();
    await newPhone.command({ type: "askForSeat", member: memberAt(host, 1) });
    for (const phone of [host, phones[2]]) {
      expect(newPhone.view.own).toBeNull();
      await phone.command({ type: "answerRequest", request: phone.room.requests[0].id, allow: true });
    }
    expect(newPhone.view.own).toEqual(own);
    expect((await phones[1].connect()).view.own).toBeNull();
  });

  test("a chat line sent twice shows once, and one that is too long is refused", async () => {
    const { host, phones } = await party(site, 2);
    const line = { type: "chat", id: newKey(), text: "<b>hi</b>" };
    await host.command(line);
    await host.command(line);
    expect(await host.command({ ...line, id: newKey(), text: "가".repeat(301) })).toBe("chatTooLong");
    expect(phones[1].chat.map(({ text }) => text)).toEqual(["<b>hi</b>"]);
  });

  test("a rematch keeps the seats, leads everyone to one table, and starts without those who did not come", async () => {
    const table = await party(site, 3, { module: "bloody-inn/digital" });
    await table.start();
    for (const phone of table.phones.slice(0, 2)) await phone.command({ type: "voteToEnd", on: true });
    const [first, second] = await Promise.all(
      table.phones.slice(0, 2).map(({ api }) => api.live.rematch(table.access)),
    );
    expect(second).toEqual(first);
    const [host] = await Promise.all(
      table.phones.slice(0, 2).map(({ userId }) => new Phone(site, userId, { table: first.id }).connect()),
    );
    expect(namesAt(host)).toEqual(["Ari", "Bo", "Cho"]);
    await site.settled();
    expect(host.room.members.map(({ invited }) => invited)).toEqual([false, false, true]);
    const listed = await table.phones[2].api.tables.mine();
    expect(listed.find(({ id }) => id === first.id).live.invited).toBe(true);
    await host.command({ type: "start" });
    expect(namesAt(host)).toEqual(["Ari", "Bo"]);
    expect(await table.phones[2].api.tables.mine()).toMatchObject([{ id: table.access.table }]);
  });

  test("a rematch whose lobby has been cleared away opens another", async () => {
    const { host, access } = await party(site, 1, { module: "bloody-inn/digital", start: true });
    await host.command({ type: "voteToEnd", on: true });
    const first = await host.api.live.rematch(access);
    await site.prisma.gameTable.delete({ where: { id: first.id } });
    const second = await host.api.live.rematch(access);
    expect(second.id).not.toBe(first.id);
    expect(await host.api.live.rematch(access)).toEqual(second);
  });

  test("the home screen lists a lobby for those who are in it, a host without a seat too", async () => {
    const { host, phones, access } = await party(site, 2);
    const listed = async ({ api }) => (await api.tables.mine()).map(({ id }) => id);
    await host.command({ type: "leave" });
    expect([await listed(host), await listed(phones[1])]).toEqual([[], [access.table]]);
    const screen = await site.guest();
    const { id } = await screen.api.live.open({
      ...{ id: newKey(), module: "bloody-inn/digital", options: OPTIONS["bloody-inn/digital"] },
      ...{ way: "room", timer: "none", timeZone: "UTC", name: null },
    });
    expect(await listed(screen)).toEqual([id]);
  });

  test("several seats share a device only where hands are open", async () => {
    expect(await (await party(site, 1)).host.command({ type: "addLocal", name: "Bo" })).toBe("notNow");
    const table = await party(site, 1, { module: "bloody-inn/digital", timer: "none" });
    await table.host.command({ type: "addLocal", name: "Bo" });
    await table.start();
    expect(await table.host.api.tables.mine()).toMatchObject([{ yourTurn: true, names: ["Ari", "Bo"] }]);
    await table.playUntil();
    expect(table.host.view.result.standings).toHaveLength(2);
  });
});
