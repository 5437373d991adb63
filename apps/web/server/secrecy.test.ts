import { OPTIONS, party, testSite } from "@nightkeeper/api/testing";
import { range } from "@nightkeeper/engine/core";
import { lastNight } from "@nightkeeper/engine/last-night";
import { afterEach, expect, test, vi } from "vitest";
import { recording } from "./testing/recording";
import { testWire } from "./testing/wire";

const site = testSite("embedded");
const wire = testWire(site);
afterEach(() => vi.restoreAllMocks());

const [POLICE, WITNESS] = [0, 1];

/** Two deals in which the police and one witness see the same, while the culprit, the evidence and the points differ. */
const SEEDS = (() => {
  const seen = new Map();
  for (const number of range(100_000, 1)) {
    const seed = number.toString(16).padStart(32, "0");
    const match = lastNight.setup(OPTIONS["last-night/digital"], 5, seed);
    if (match.case.police !== POLICE || match.case.culprit === WITNESS) continue;
    lastNight.step(match, "clock", { type: "next" });
    const looks = JSON.stringify([POLICE, WITNESS].map((seat) => lastNight.view(match, seat)));
    const twin = seen.get(looks);
    if (twin && twin.culprit !== match.case.culprit && twin.missing !== match.case.missing)
      return [twin.seed, seed];
    seen.set(looks, { seed, ...match.case });
  }
})();

/** All that a witness, the police, the shared screen and a spectator are sent until the pile is shown, a reload included. */
async function record(seed: string, culpritTapsAfter: number | null) {
  const table = await party(site, 5, { way: "room" });
  const { phones, access } = table;
  await site.prisma.gameTable.update({
    where: { id: access.table },
    data: { seed, version: { increment: 1 } },
  });
  const viewers = [
    phones[WITNESS].userId,
    phones[POLICE].userId,
    (await site.guest()).id,
    (await site.guest()).id,
  ];
  const { load, end } = recording(site, wire, table, viewers, 2);
  await load();
  await table.start();
  for (const phone of phones) await phone.move({ type: "discard", cards: [] });
  for (const phone of phones) await phone.move({ type: "place", card: phone.view.own.rounds[0].hand[0] });
  await site.pass(culpritTapsAfter ?? 0);
  if (culpritTapsAfter !== null)
    await phones.find(({ view }) => view.own.role === "culprit").move({ type: "tap", field: "keep" });
  await site.pass(14 - (culpritTapsAfter ?? 0));
  await load();
  return end();
}

test("two matches that differ only in secrets look the same on the wire, whenever the culprit taps", async () => {
  const first = await record(SEEDS[0], 0);
  expect(first.map((frames) => frames.includes('"step":"culpritMove"'))).toEqual([true, true, true, true]);
  expect(await record(SEEDS[1], 13)).toEqual(first);
  expect(await record(SEEDS[1], null)).toEqual(first);
});

test.each([
  ["content", (match) => match.case.missing],
  ["timing", (match) => match.case.rounds[0]?.holders.some(({ tapped }) => tapped)],
])("the comparison catches a planted leak of %s, for every viewer", async (_, leakOf) => {
  const { view } = lastNight;
  vi.spyOn(lastNight, "view").mockImplementation((match, viewer) => ({
    ...view(match, viewer),
    leak: leakOf(match),
  }));
  const [first, second] = [await record(SEEDS[0], 0), await record(SEEDS[1], 13)];
  expect(first.map((frames, index) => frames === second[index])).toEqual([false, false, false, false]);
});
