import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { playedOut } from "../testing/belongings";
import { companionDevice } from "../testing/companion-device";
import { testSite } from "../testing/party";
import { enter, matchesOf, PASSWORD } from "../testing/people";

const FIXTURE = fileURLToPath(new URL("../../fixtures/format-1", import.meta.url));
const site = testSite("embedded", `${FIXTURE}.nkbackup`);
const owner = async () => ({ api: site.as((await site.services.accounts.verify("Ari", PASSWORD, "")).id) });

test("each match and table of the first release still answers to its id and its keys", async () => {
  const { api } = await owner();
  const matches = await site.prisma.match.findMany();
  expect(matches.length).toBeGreaterThan(5);
  for (const { id } of matches) {
    const share = await api.history.share({ id, on: true });
    expect(await site.as(null).history.match({ id, share })).toMatchObject({ id });
  }
  const companions = await site.prisma.gameTable.findMany({
    where: { device: { not: null } },
    include: { seats: { orderBy: { seat: "asc" } } },
  });
  expect(companions.filter(({ finishedAt }) => finishedAt)).toHaveLength(3);
  for (const { id, module, seed, options, startingSeats, device, seats, seq, ...keys } of companions) {
    const { table } = companionDevice({ id, module, seed, options, seats: startingSeats });
    const names = seats.map(({ name }) => name);
    expect(await api.companion.sync({ table, device, names, after: seq, moves: [] })).toEqual({
      status: "stored",
      names,
      seq,
      keys: { handover: keys.handoverKey, follow: keys.followKey },
    });
  }
});

test("an entered result keeps the id that the first release gave it, so a resend is no second match", async () => {
  const person = await owner();
  const send = () => enter(person, { Ari: 1 }, undefined, { id: "sent-before-the-upgrade" });
  expect([await send(), await send()]).toEqual(["_yMQUByTMNASdBv53PEfwU", "_yMQUByTMNASdBv53PEfwU"]);
});

test("a stranger's table under the id of a deleted import neither blocks nor replaces the next import", async () => {
  const [importer, stranger] = [await site.guest(), await site.guest()];
  const contents = readFileSync(`${FIXTURE}.history`, "utf8");
  const { added } = await importer.api.history.import({ contents });
  const [{ id }] = await matchesOf(importer);
  await importer.api.history.remove({ id });
  const device = playedOut(companionDevice({ id }));
  await stranger.api.companion.sync({ ...device.sync(), moves: [] });
  expect(await importer.api.history.import({ contents })).toEqual({ added: 1, known: added - 1 });
  await stranger.api.companion.sync(device.sync());
  expect([(await matchesOf(stranger)).length, (await matchesOf(importer)).length]).toEqual([1, added]);
});
