import { party, testSite } from "@nightkeeper/api/testing";
import { range } from "@nightkeeper/engine/core";
import { mafia, USUAL_TOWN } from "@nightkeeper/engine/mafia";
import { afterEach, expect, test, vi } from "vitest";
import { recording } from "./testing/recording";
import { testWire } from "./testing/wire";

const site = testSite("embedded");
const wire = testWire(site);
afterEach(() => vi.restoreAllMocks());

const OPTIONS = { ...USUAL_TOWN, nightSeconds: 20 };
const [CITIZEN, EXECUTED, VICTIM] = [0, 6, 5];

/** The seed that deals these roles, written a letter to a seat. */
const seedDealing = (letters: string) =>
  range(20_000, 1)
    .map((number) => number.toString(16).padStart(32, "0"))
    .find(
      (seed) =>
        mafia
          .setup(OPTIONS, 7, seed)
          .roles.map(([letter]) => letter)
          .join("") === letters,
    );

// Each has the same public story. Behind it: who is what, who picks whom at which second, and who whispers.
const BUSY = {
  roles: "cmmpdcc",
  whisperer: 1,
  picks: [
    [1, 1, VICTIM],
    [1, 2, VICTIM],
    [2, 3, 1],
    [3, 4, 3],
    [4, 5, 1],
  ],
};
const DOCTOR_DEAD = { roles: "ccpmmcd", whisperer: null, picks: [[19, 4, VICTIM]] };
const POLICE_KILLED = {
  roles: "cdcmcpm",
  whisperer: 3,
  picks: [
    [5, 3, 1],
    [9, 3, VICTIM],
    [12, 5, 3],
    [15, 1, 1],
  ],
};

/** All that a citizen, the shared screen and a spectator are sent until the second morning, reloads included. */
async function record({ roles, whisperer, picks }) {
  const table = await party(site, 7, { module: "mafia/digital", options: OPTIONS });
  const { phones, access } = table;
  await site.prisma.gameTable.update({
    where: { id: access.table },
    data: { seed: seedDealing(roles), version: { increment: 1 } },
  });
  const viewers = [phones[CITIZEN].userId, (await site.guest()).id, (await site.guest()).id];
  const { load, end } = recording(site, wire, table, viewers, 1);
  const everyoneAsked = async (moveOf) => {
    for (const [seat, phone] of phones.entries())
      if (phone.game.asked.includes(seat)) expect(await phone.move(moveOf(seat))).toBeUndefined();
  };
  await load();
  await table.start();
  for (const phone of phones) await phone.move({ type: "look" });
  await site.pass(5 + OPTIONS.nightSeconds);
  await everyoneAsked(() => ({ type: "next" }));
  await everyoneAsked((seat) => ({ type: "vote", suspect: seat === EXECUTED ? null : EXECUTED }));
  await everyoneAsked(() => ({ type: "next" }));
  await everyoneAsked(() => ({ type: "judge", execute: true }));
  await site.pass(7);

  for (const second of range(OPTIONS.nightSeconds)) {
    for (const [, seat, target] of picks.filter(([at]) => at === second))
      expect(await phones[seat].move({ type: "pick", target })).toBeUndefined();
    if (second === 8 && whisperer !== null)
      for (const [seat, channel] of [
        [whisperer, "mafia"],
        [EXECUTED, "dead"],
      ])
        expect(
          await phones[seat].command({ type: "chat", id: channel, text: "Psst", channel }),
        ).toBeUndefined();
    if (second === 10) await load();
    await site.pass(1);
  }
  await site.pass(6);
  await load();
  return end();
}

test("two games that differ only in roles, picks and whispers look the same on the wire, to the byte and the millisecond", async () => {
  const first = await record(BUSY);
  expect(first.map((frames) => frames.includes(`{"seat":${VICTIM},"how":"killed"`))).toEqual([
    true,
    true,
    true,
  ]);
  expect(await record(DOCTOR_DEAD)).toEqual(first);
  expect(await record(POLICE_KILLED)).toEqual(first);
});

const { view, prompts, channels } = mafia;
const doctorIsDead = ({ roles, deaths }) => deaths.some(({ seat }) => roles[seat] === "doctor");

test.each([
  [
    "a role in the view",
    "view",
    (town, viewer) => ({ ...view(town, viewer), leak: doctorIsDead(town) }),
    [false, false, false],
  ],
  [
    "a dawn that is shorter without the doctor",
    "prompts",
    (town) =>
      prompts(town).map((each) =>
        town.step === "dawn" && doctorIsDead(town) ? { ...each, seconds: 5 } : each,
      ),
    [false, false, false],
  ],
  [
    "a citizen who reads the mafia's chat",
    "channels",
    (town, seat) => (seat === CITIZEN ? [{ name: "mafia", mayWrite: false }] : channels(town, seat)),
    [false, true, true],
  ],
])("the comparison catches a planted leak: %s", async (_, method, leaky, alike) => {
  vi.spyOn(mafia, method).mockImplementation(leaky);
  const [first, second] = [await record(BUSY), await record(DOCTOR_DEAD)];
  expect(first.map((frames, index) => frames === second[index])).toEqual(alike);
});
