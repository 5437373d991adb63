import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { everyRow, playedOut } from "../../testing/belongings";
import { companionDevice } from "../../testing/companion-device";
import { testSite } from "../../testing/party";
import { claim, enter, logPlay, matchesOf, member, PASSWORD } from "../../testing/people";
import { BO, bgPlay, bgStats, ME, seat, TILES } from "../../testing/play-logs";

const day = (number) => ({ finishedAt: Date.UTC(2026, 0, number, 12) });
const idOf = async ({ api }, name) =>
  (await api.regulars.list()).hosted.find((each) => each.name === name).id;
const namesIn = async (host) =>
  (await matchesOf(host)).map(({ players }) => players.map(({ name }) => name).join());
const merge = async (host, name, into) =>
  host.api.regulars.merge({ id: await idOf(host, name), into: await idOf(host, into) });
const boardOf = async ({ api }, game?) =>
  (await api.history.leaderboards({ game: game ?? (await api.games.list())[0].id }))[0].rows;

describe.each(DATABASE_KINDS)("on the %s database", (kind) => {
  const site = testSite(kind);
  beforeAll(() => void vi.spyOn(site.services.rates, "allow").mockResolvedValue(true));

  test("a spelling stays, and a rename frees the name for all but what was begun before it", async () => {
    const host = await site.guest();
    await enter(host, { Mina: 1, Bo: 2 }, day(1).finishedAt);
    await enter(host, { mina: 1, Bo: 2 }, day(2).finishedAt);
    expect(await namesIn(host)).toEqual(["Mina,Bo", "Mina,Bo"]);
    const namedAt = Date.now() - 1;
    const table = playedOut(companionDevice({ createdAt: namedAt }, ["Mina", "Bo", "Cho", "Dan"]));
    await host.api.regulars.rename({ id: await idOf(host, "Mina"), name: "Mina K" });
    await logPlay(host, "Go", { Mina: 1, "Mina K": 2 }, day(4));
    await logPlay(host, "Go", { Mina: 1 }, { ...day(3), namedAt });
    await host.api.companion.sync(table.sync());
    expect((await namesIn(host)).sort()).toEqual([
      "Mina K",
      "Mina K,Bo",
      "Mina K,Bo",
      "Mina K,Bo,Cho,Dan",
      "Mina,Mina K",
    ]);
  });

  test("two people share a name, and a long one fits a table", async () => {
    const host = await site.guest();
    await logPlay(host, "Go", { "Maximiliane Wolf": 1, Max: 2 });
    const renamed = await host.api.regulars.rename({ id: await idOf(host, "Max"), name: "Maximiliane Wolf" });
    expect(renamed).toEqual({ name: "Maximiliane Wolf (2)" });
    await host.api.companion.sync(
      playedOut(companionDevice({}, ["Maximiliane Wolf", "Maximilian…f (2)", "Cho", "Dan"])).sync(),
    );
    expect((await host.api.regulars.list()).hosted.map(({ matches }) => matches)).toEqual([1, 1, 2, 2]);
  });

  test("a merge takes the link along, and parting gives each their own matches and link back", async () => {
    const [host, minjun] = [await site.guest(), await site.guest()];
    await logPlay(host, "Go", { Minjun: 1, Bo: 2 }, day(1));
    await logPlay(host, "Go", { Minjoon: 3, Bo: 2 }, day(2));
    await claim(host, "Minjun", minjun);
    const id = await idOf(host, "Minjun");
    expect(await merge(host, "Minjun", "Minjoon")).toBeNull();
    await logPlay(host, "Go", { Minjun: 1, Bo: 2 }, day(3));
    expect(await namesIn(minjun)).toEqual(Array(3).fill("Minjoon,Bo"));
    const first = (await matchesOf(host)).at(-1);
    await host.api.plays.edit({ ...first, ...first.log, game: { name: "Go" }, note: "Corrected meanwhile" });
    await host.api.regulars.unmerge({ id });
    expect([await namesIn(minjun), (await namesIn(host))[1]]).toEqual([
      ["Minjun,Bo", "Minjun,Bo"],
      "Minjoon,Bo",
    ]);
  });

  test("two names from one match are neither linked to one person nor merged", async () => {
    const [host, player, other] = [await site.guest(), await site.guest(), await site.guest()];
    await enter(host, { Ari: 1, Bo: 2 });
    await enter(host, { Cho: 1 });
    await claim(host, "Ari", player);
    await claim(host, "Cho", other);
    expect(await player.api.regulars.claim(await host.api.regulars.invite({ name: "Bo" }))).toEqual({
      refused: "sameMatch",
    });
    expect([await merge(host, "Ari", "Bo"), await merge(host, "Ari", "Cho")]).toEqual([
      { refused: "sameMatch" },
      { refused: "linkedApart" },
    ]);
  });

  test("a name in hundreds of imported matches is linked, merged and unlinked whole", async () => {
    const [host, bo] = [await site.guest(), await site.guest()];
    const plays = Array.from({ length: 450 }, (_, number) =>
      bgPlay(number, TILES, [seat(ME), seat(BO, "", true)]),
    );
    await host.api.history.import({ contents: bgStats(plays) });
    await logPlay(host, "Tiles", { Bo: 1, Cho: 2 });
    await claim(host, "Bo with a name past sixteen", bo);
    const playsOfBo = async () => (await bo.api.history.overview({})).plays;
    expect(await playsOfBo()).toBe(450);
    await merge(host, "Bo with a name past sixteen", "Bo");
    expect(await playsOfBo()).toBe(451);
    await host.api.regulars.unlink({ id: await idOf(host, "Bo") });
    expect([await playsOfBo(), await site.prisma.task.count()]).toEqual([0, 0]);
  });

  test("after any merges and partings, names and ratings are those of a history typed that way", async () => {
    const SPELLINGS = ["A", "B", "C", "D"];
    const pick = fc.constantFrom(...SPELLINGS);
    const step = fc.tuple(fc.constantFrom("play", "play", "merge", "part"), pick, pick, fc.boolean());
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
        const [host, fresh] = [await site.guest(), await site.guest()];
        const [played, into, ids] = [[], {}, {}];
        const rootOf = (name) => (into[name] ? rootOf(into[name]) : name);
        const play = async (name, wins) => {
          played.push([name, wins]);
          await logPlay(host, "Go", { [name]: Number(wins), Zed: 0.5 }, day(played.length));
        };
        for (const name of SPELLINGS) {
          await play(name, true);
          ids[name] = await idOf(host, name);
        }
        for (const [action, name, other, wins] of steps) {
          if (action === "play") await play(name, wins);
          if (action === "part")
            await host.api.regulars.unmerge({ id: ids[name] }).then(() => delete into[name]);
          if (action !== "merge") continue;
          await host.api.regulars.merge({ id: ids[name], into: ids[other] });
          if (rootOf(name) !== rootOf(other)) into[rootOf(name)] = rootOf(other);
        }
        for (const [at, [name, wins]] of played.entries())
          await logPlay(fresh, "Go", { [rootOf(name)]: Number(wins), Zed: 0.5 }, day(at + 1));
        expect([await namesIn(host), await boardOf(host)]).toEqual([
          await namesIn(fresh),
          await boardOf(fresh),
        ]);
      }),
      { seed: 1831, numRuns: 4 },
    );
  });

  test("when a host deletes their account, the others' board stays and the host's name and notes go", async () => {
    const [host, friend] = [await member(site), await site.guest()];
    await logPlay(host, "Go", { [host.name]: 1, Bo: 2, Cho: 3 }, { note: "Private thoughts" });
    await logPlay(host, "A secret game", { Dan: 1 });
    await claim(host, "Bo", friend);
    const [{ game }] = await matchesOf(friend);
    await host.api.account.delete({ password: PASSWORD });
    expect((await boardOf(friend, game)).map(({ name }) => name)).toEqual(["Cho", "Bo"]);
    expect(await matchesOf(friend)).toMatchObject([
      { about: { name: "Go" }, players: [{ name: null }, {}, {}] },
    ]);
    const left = new RegExp(`${host.name}|Private thoughts|A secret game`);
    expect((await everyRow(site)).filter((row) => left.test(row))).toEqual([]);
  });
});
