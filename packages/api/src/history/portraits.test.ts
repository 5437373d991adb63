import { expect, test } from "vitest";
import { newKey } from "../plumbing/secrets";
import { companionDevice, SOLVED_CASE } from "../testing/companion-device";
import { party, testSite } from "../testing/party";
import { matchesOf } from "../testing/people";

const site = testSite("embedded");
const facesIn = async (person) =>
  (await matchesOf(person)).map(({ players }) => players.map(({ portrait }) => portrait));

test("the portraits of a live lobby are those of its match in the history", async () => {
  const host = await site.guest();
  const table = await party(site, 3, { users: [host.id], portrait: 9 });
  await table.phones[1].command({ type: "pickPortrait", member: table.host.room.members[1].id, portrait: 4 });
  await table.start();
  await table.playUntil();
  await site.settled();
  expect(await facesIn(host)).toEqual([[9, 4, 11]]);
});

test("a companion's portraits go along to another device, and outlast a correction, an export and an import", async () => {
  const [host, other] = [await site.guest(), await site.guest()];
  const device = companionDevice({ portraits: [7, 7, 3] });
  await host.api.companion.sync(
    device.play(...SOLVED_CASE, { type: "stop" }, { type: "revealPoints" }).sync(),
  );
  await site.settled();
  const { id } = device.table;
  const faces = [7, 8, 3, 4];
  expect((await host.api.companion.takeOver({ id, device: newKey() })).table.portraits).toEqual(faces);

  const [{ finishedAt, players }] = await matchesOf(host);
  const corrected = players.map(({ name, score }) => ({ name: `${name} K`, score: score + 1 }));
  await host.api.history.correct({ id, finishedAt, players: corrected });
  expect(await facesIn(host)).toEqual([faces]);
  await other.api.history.import({ contents: JSON.stringify(await host.api.history.export()) });
  expect(await facesIn(other)).toEqual([faces]);
});
