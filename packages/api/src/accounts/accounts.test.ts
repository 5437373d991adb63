import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test } from "vitest";
import { expire } from "../expiry";
import { newKey } from "../plumbing/secrets";
import { later } from "../testing/later";
import { Phone, party, testSite } from "../testing/party";
import { claim, enter, matchesOf, member, PASSWORD } from "../testing/people";

describe.each(DATABASE_KINDS)("accounts on the %s database", (kind) => {
  const site = testSite(kind);
  const signIn = (name, password) => site.services.accounts.verify(name, password, newKey());
  const finishedGame = async (users) => {
    const table = await party(site, 2, { module: "bloody-inn/digital", users });
    await table.start();
    await table.playUntil();
    await site.services.filing.catchUp();
    return table;
  };

  test("a password is kept as Argon2id, and a name is one name however it is typed", async () => {
    const { id, name } = await member(site);
    expect((await site.prisma.user.findUnique({ where: { id } })).passwordHash).toMatch(/^\$argon2id\$/);
    expect(await signIn(` ${name.toUpperCase()} `, PASSWORD.normalize("NFD"))).toEqual({ id });
    const { api } = await site.guest();
    expect(await api.account.signUp({ name: name.toUpperCase(), password: PASSWORD, locale: "en" })).toEqual({
      refused: "loginTaken",
    });
    expect(await api.account.signUp({ name: "short", password: "1234567", locale: "en" })).toMatchObject({
      refused: "passwordLength",
    });
  });

  const lock = async (name) => {
    for (let tries = 0; tries < 8; tries++)
      expect(await signIn(name, "wrong")).toEqual({ refused: "wrongPassword" });
  };

  test("failed sign-ins are cut off, from any address, for as long as is stated", async () => {
    const { id, name } = await member(site);
    await lock(name);
    const { refused, figures } = await signIn(name, PASSWORD);
    expect(refused).toBe("tooFast");
    await later(figures.seconds * 1000 - 30_000, async () =>
      expect(await signIn(name, PASSWORD)).toMatchObject({ refused: "tooFast" }),
    );
    await later(figures.seconds * 1000, async () => expect(await signIn(name, PASSWORD)).toEqual({ id }));
  });

  test("wrong passwords hold up neither recovery, nor a reset, nor an owner who is signed in", async () => {
    const { id, api, name, recoveryCode } = await member(site);
    await lock(name);
    const attempt = { name, code: recoveryCode, password: "a new password" };
    expect(await site.as(null).account.recover(attempt)).toHaveProperty("recoveryCode");
    expect(await signIn(name, "a new password")).toEqual({ id });
    await lock(name);
    expect(await api.account.changePassword({ current: "a new password", password: PASSWORD })).toBeNull();
    await lock(name);
    expect(await signIn(name, await site.services.accounts.resetPassword(name))).toEqual({ id });
  });

  test("a new recovery code needs the password, replaces the old one, and signs nobody out", async () => {
    const { id, api, name, recoveryCode } = await member(site);
    const recover = (code) => site.as(null).account.recover({ name, code, password: PASSWORD });
    expect(await api.account.newRecoveryCode({ password: "wrong" })).toEqual({
      refused: "wrongCurrentPassword",
    });
    const next = await api.account.newRecoveryCode({ password: PASSWORD });
    expect(await site.services.identities.resolve({ id, epoch: 0 })).toBe(id);
    expect(await recover(recoveryCode)).toEqual({ refused: "wrongRecovery" });
    const twice = await Promise.all([recover(next.recoveryCode), recover(next.recoveryCode)]);
    expect(twice.map(({ refused }) => refused).sort()).toEqual(["wrongRecovery", undefined]);
  });

  test("a recovery code works once, and ends the old sessions", async () => {
    const { id, name, recoveryCode } = await member(site);
    const attempt = {
      name,
      code: recoveryCode.toLowerCase().replaceAll("-", " "),
      password: "a new password",
    };
    expect(await site.as(null).account.recover(attempt)).toHaveProperty("recoveryCode");
    expect(await site.as(null).account.recover(attempt)).toEqual({ refused: "wrongRecovery" });
    expect(await signIn(name, "a new password")).toEqual({ id });
    expect(await site.services.identities.resolve({ id, epoch: 0 })).toBeNull();
  });

  test("a guest who signs in to an account in mid-game keeps the seat and the history, however often it is repeated", async () => {
    const [account, guest] = [await member(site), await site.guest()];
    for (const player of [account, guest]) {
      await finishedGame([player.id]);
      await enter(player, { Ari: 1, Bo: 2 });
    }
    const running = await party(site, 3, { users: [guest.id] });
    await running.start();
    const { own } = running.host.view;
    await Promise.all([1, 2].map(() => site.services.identities.enterAs(account.id, guest.id)));

    const phone = await new Phone(site, account.id, { table: running.access.table }).connect();
    expect(phone.view.own).toEqual(own);
    expect(phone.room.you.host).toBe(true);
    expect(await phone.move({ type: "discard", cards: [] })).toBeUndefined();
    expect(await matchesOf(account)).toHaveLength(4);
    expect((await account.api.regulars.list()).hosted).toMatchObject([
      { name: "Ari", matches: 2 },
      { name: "Bo", matches: 2 },
    ]);
    const [first, second] = await site.prisma.placing.findMany({
      where: { userId: account.id },
      orderBy: [{ finishedAt: "asc" }, { matchId: "asc" }],
    });
    expect([second.priorMu, second.priorSigma]).toEqual([first.mu, first.sigma]);
    expect(await site.prisma.user.count({ where: { id: guest.id } })).toBe(0);
  });

  test("signing in from another account takes nothing from it", async () => {
    const [first, second] = [await member(site), await member(site)];
    await enter(first, { Ari: 1 });
    await site.services.identities.enterAs(second.id, first.id);
    expect([(await matchesOf(first)).length, (await matchesOf(second)).length]).toEqual([1, 0]);
  });

  test("after an account is deleted, other people's matches stay whole with that seat anonymous", async () => {
    const [leaver, friend] = [await member(site), await member(site)];
    const { host, phones, access } = await finishedGame([leaver.id, friend.id]);
    await host.command({ type: "chat", id: newKey(), text: "my secret" });
    for (const [name, player] of [
      ["Ari", leaver],
      ["Bo", friend],
    ])
      await claim(leaver, name, player);
    await enter(leaver, { Ari: 5, Bo: 3 });
    const alone = await enter(leaver, { Ari: 5, Cho: 3 });
    const before = await matchesOf(friend);
    expect((await leaver.api.account.data()).tables).toMatchObject([{ said: ["my secret"] }]);

    expect(await leaver.api.account.delete({ password: "wrong" })).toEqual({
      refused: "wrongCurrentPassword",
    });
    expect(await leaver.api.account.delete({ password: PASSWORD })).toBeNull();
    expect(await matchesOf(friend)).toEqual(
      before.map((match) => ({
        ...match,
        players: match.players.with(0, { ...match.players[0], name: null }),
      })),
    );
    expect((await friend.api.history.replay({ id: access.table })).entries.length).toBeGreaterThan(10);
    await expect.poll(() => JSON.stringify([phones[1].room, phones[1].chat])).not.toMatch(/Ari|my secret/);
    expect(await site.prisma.match.count({ where: { id: alone } })).toBe(0);
    expect(await signIn(leaver.name, PASSWORD)).toEqual({ refused: "wrongPassword" });
  });

  test("a player's own data holds no log of a match that still runs", async () => {
    const table = await party(site, 3);
    await table.start();
    expect((await table.host.api.account.data()).tables).toMatchObject([{ log: null }]);
  });

  test("abandoned lobbies and guests who never played expire, and nothing else does", async () => {
    const [idle, account, lobby, running] = [
      await site.guest(),
      await member(site),
      await party(site, 1),
      await party(site, 3),
    ];
    await running.start();
    await expire(site.prisma, site.clock.now() + 31 * 86_400_000);
    const users = await site.prisma.user.findMany({
      where: { id: { in: [idle.id, account.id, lobby.host.userId, running.phones[1].userId] } },
    });
    expect(users.map(({ id }) => id).sort()).toEqual([account.id, running.phones[1].userId].sort());
    expect(
      await site.prisma.gameTable.findMany({
        where: { id: { in: [lobby.access.table, running.access.table] } },
      }),
    ).toMatchObject([{ id: running.access.table }]);
  });
});
