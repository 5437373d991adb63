import { nightOf } from "@nightkeeper/engine/logged";
import { mafiaCompanion, USUAL_TOWN } from "@nightkeeper/engine/mafia";
import { expect, test } from "vitest";
import { newKey } from "../plumbing/secrets";
import { companionDevice } from "../testing/companion-device";
import { NAMES, party, testSite } from "../testing/party";
import { matchesOf } from "../testing/people";

const site = testSite("embedded");
const NEXT = { type: "next" };
const options = { ...USUAL_TOWN, device: "passed" };
const castOf = ({ players }) => players.map(({ team, role, won, score }) => ({ team, role, won, score }));

/** Five on one device, at their first talk. */
function dealt(more = {}) {
  const device = companionDevice(
    { module: "mafia/companion", options: { ...options, ...more } },
    NAMES.slice(0, 5),
  );
  const { roles } = mafiaCompanion.setup(options, 5, device.table.seed).present;
  const hands = roles.map((role) => (role === "mafia" ? 3 : 0));
  const executeTheMafia = [NEXT, { type: "hands", hands }, NEXT, { type: "verdict", yes: 3, no: 1 }];
  return { device: device.play(...Array(6).fill(NEXT)), roles, executeTheMafia };
}

test("a game of sides keeps each side and role, and no score, through a correction, an export and an import", async () => {
  const [host, other] = [await site.guest(), await site.guest()];
  const { device, roles, executeTheMafia } = dealt();
  const { id } = device.table;
  await host.api.companion.sync(device.sync());
  await site.settled();
  const meanwhile = [
    await host.api.companion.look({ id }),
    await host.api.tables.mine(),
    await host.api.history.export(),
  ];
  expect(JSON.stringify(meanwhile)).not.toMatch(new RegExp(`"roles"|"role":"|${device.table.seed}`));

  await host.api.companion.sync(device.play(...executeTheMafia).sync(6));
  await site.settled();
  const cast = roles.map((role) => ({
    role,
    team: role === "mafia" ? "mafia" : "citizens",
    won: role !== "mafia",
    score: null,
  }));
  const [match] = await matchesOf(host);
  expect(castOf(match)).toEqual(cast);
  const night = nightOf(match.finishedAt, match.timeZone);
  expect((await host.api.nights.summary({ night })).matches).toMatchObject([{ side: "citizens" }]);

  const players = match.players.map(({ name }, score) => ({ name: `${name} K`, score }));
  await host.api.history.correct({ id, finishedAt: match.finishedAt, players });
  const [corrected] = await matchesOf(host);
  expect([corrected.players[0].name, castOf(corrected)]).toEqual(["Ari K", cast]);
  expect(
    (await host.api.companion.look({ id })).result.standings.filter(({ place }) => place === 1),
  ).toHaveLength(4);

  await other.api.history.import({ contents: JSON.stringify(await host.api.history.export()) });
  expect((await matchesOf(other)).map(castOf)).toEqual([cast]);
});

test("one that is stopped has no winner, and one cannot be entered as scores", async () => {
  const host = await site.guest();
  await host.api.companion.sync(dealt().device.play({ type: "stop" }).sync());
  await site.settled();
  const [{ kind, players }] = await matchesOf(host);
  expect([kind, players.length, players.some(({ won }) => won)]).toEqual(["abandoned", 5, false]);
  const scores = NAMES.slice(0, 5).map((name, score) => ({ name, score }));
  const entry = {
    id: newKey(),
    game: "mafia",
    timeZone: "UTC",
    finishedAt: Date.UTC(2026, 0, 1),
    players: scores,
  };
  expect(await host.api.history.enter(entry)).toEqual({ refused: "malformed" });
});

test("a line-up that has already won is refused from a device, and for a table that starts at once", async () => {
  const { api } = await site.guest();
  expect((await api.companion.sync(dealt({ mafia: 3 }).device.sync())).refusal.refused).toBe("alreadyWon");
  const bots = NAMES.slice(1).map((name) => ({ name, level: "easy" }));
  const table = {
    module: "mafia/digital",
    way: "online",
    timer: "none",
    timeZone: "UTC",
    name: "Ari",
    start: true,
  };
  const open = (count) =>
    api.live.open({
      ...table,
      id: newKey(),
      options: { ...USUAL_TOWN, mafia: 5, nightSeconds: 5 },
      bots: bots.slice(0, count),
    });
  expect([(await open(9)).refused, (await open(11)).refused]).toEqual(["alreadyWon", undefined]);
});

test("at a live table the winning side's ratings rise together, and statistics count wins as each side and role", async () => {
  const table = await party(site, 7, { module: "mafia/digital" });
  await table.start();
  await table.playUntil();
  await site.settled();
  await matchesOf(table.host);
  const { roles, winner } = table.host.view.story;
  const placings = await site.prisma.placing.findMany({
    where: { matchId: table.access.table },
    orderBy: { seat: "asc" },
  });
  const won = roles.map((role) => (role === "mafia") === (winner === "mafia"));
  expect(placings.map(({ mu, priorMu }) => mu > priorMu)).toEqual(won);
  expect(new Set(placings.map(({ mu }) => mu)).size).toBe(2);

  for (const [seat, { api }] of table.phones.entries()) {
    const [role, wins] = [roles[seat], Number(won[seat])];
    const side = role === "mafia" ? "mafia" : "citizens";
    expect(await api.history.overview({ game: "mafia" })).toMatchObject({
      roles: [{ role, plays: 1, wins }],
      scores: [],
    });
    expect((await api.history.statistics({ game: "mafia", kind: "people" })).facts).toMatchObject({
      [`${side}Matches`]: 1,
      [`${side}Wins`]: wins,
    });
  }
});
