import { testSite } from "@nightkeeper/api/testing";
import { STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { dice } from "@nightkeeper/engine/testing";
import { beforeAll, expect, test, vi } from "vitest";
import { newId } from "@/network/ids";
import { atTable, LINES, loadDevice } from "./testing/companion-device";
import { GAMES } from "./testing/companion-games";

const MODULE = "bloody-inn/ledger";
const { rules } = GAMES[MODULE];
const site = testSite("embedded");
const devices = [];
beforeAll(async () => {
  while (devices.length < 2) devices.push(await loadDevice());
  vi.spyOn(site.services.rates, "allow").mockResolvedValue(true);
});

const gift = (seat, note) => ({ type: "correction", seat, cash: 0, checks: 1, corpses: 0, note });

/** A shared ledger, with a phone for each of two players. */
async function table() {
  const { api } = await site.guest();
  for (const device of devices) Object.assign(device, { api, line: LINES.sound });
  const options = { ...STANDARD_INN, followTurns: false, firstPlayer: 0 };
  const id = await devices[0].openTable(MODULE, rules, options, ["Ari", "Bo"]);
  const hosts = devices.map((device) => ({
    ...atTable(device, id, GAMES[MODULE]),
    async serve(line = LINES.sound) {
      const access = { id, device: (await device.readRecord(id)).device };
      device.line = line;
      await device.serveRequests(access, rules).catch(() => {});
      device.line = LINES.sound;
    },
  }));
  const { code } = await devices[0].shareTable(await hosts[0].record());
  const phones = [await site.guest(), await site.guest()];
  for (const [seat, phone] of phones.entries()) await phone.api.companion.takeName({ code, seat });

  /** Resolves once the server is waiting for an answer, or has given one. */
  async function ask(seat, request, again = false, move = gift(seat, request)) {
    const announcing = vi.spyOn(site.services.bus, "announce");
    const outcome = phones[seat].api.companion.request({ code, id: request, move, again });
    await Promise.race([outcome, vi.waitUntil(() => announcing.mock.calls.length > 0, { interval: 1 })]);
    announcing.mockRestore();
    return { outcome };
  }
  const notes = async () => (await api.companion.look({ id })).view.lines.map(({ entry }) => entry.note);
  return { hosts, ask, notes };
}

/** Fails the nth request of a device from now, before or after the server has acted on it. */
function failing(nth, reaches) {
  let count = 0;
  return (send) =>
    ++count < nth ? send() : reaches ? LINES.answerLost(send) : Promise.reject(new Error("No connection"));
}

test("a request is entered once however often it is sent, and a refusal comes back with its figures", async () => {
  const { hosts, ask, notes } = await table();
  const id = newId();
  const sent = [await ask(0, id), await ask(0, id)];
  const tooMuch = await ask(1, newId(), false, { type: "launder", seat: 1, checks: 2 });
  await Promise.all([hosts[0].serve(), hosts[0].serve()]);
  expect(await Promise.all([...sent, await ask(0, id)].map(({ outcome }) => outcome))).toEqual(
    Array(3).fill("entered"),
  );
  expect(await tooMuch.outcome).toEqual({ refused: "cashShort", figures: { need: 20, cash: 0 } });
  expect(await (await ask(1, newId(), false, gift(0, ""))).outcome).toEqual({ refused: "notYourSeat" });
  expect(await notes()).toEqual([id]);
});

test("a request that is asked after before it has come is given up, and cannot land later", async () => {
  const { hosts, ask, notes } = await table();
  const id = newId();
  const sent = [await ask(0, id, true), await ask(0, id)];
  await hosts[0].serve();
  for (const { outcome } of sent) expect(await outcome).toEqual({ refused: "didNotArrive" });
  expect(await notes()).toEqual([]);
});

test("a phone's entry under the host's finger lets their tap through, but not their Undo", async () => {
  const { hosts, ask } = await table();
  const overtaken = async (move) => {
    const { table, state } = await hosts[0].record();
    await ask(1, newId());
    await hosts[0].serve();
    return devices[0].enterMove(table.id, rules, { prompt: rules.prompts(state)[0].id, move });
  };
  expect(await overtaken(gift(0, ""))).toBeNull();
  expect(await overtaken({ type: "undo" })).toEqual({ refused: "notNow" });
});

test("a request that two devices have both entered is in the ledger once", async () => {
  const { hosts, ask, notes } = await table();
  const id = newId();
  const { outcome } = await ask(0, id);
  await hosts[0].serve(failing(2, false));
  await hosts[1].takeOver();
  await hosts[1].play(gift(1, "by hand"));
  await hosts[1].serve();
  expect(await outcome).toBe("entered");
  await hosts[0].takeOver();
  for (const entry of (await hosts[0].record()).stranded) await hosts[0].add(entry);
  await hosts[0].sync();
  expect(await notes()).toEqual(["by hand", id]);
});

test.each([1, 2, 3, 4, 5, 6])(
  "over a bad line, a phone is told the truth of every request (seed %i)",
  async (seed) => {
    const { between, oneIn, pick } = dice(seed);
    const { hosts, ask, notes } = await table();
    const sent = [];
    const steps = [
      async () => {
        const [seat, id] = [between(0, 1), newId()];
        sent.push({ seat, id, ...(await ask(seat, id)) });
      },
      () => hosts[0].serve(failing(between(1, 5), oneIn(2))),
      () => (oneIn(2) ? hosts[0].serve() : hosts[0].play(gift(0, "by hand"))),
      () => site.pass(pick([1, 6, 16])),
    ];
    for (let step = 0; step < 40; step++) await pick([steps[0], ...steps])();
    await hosts[0].serve();
    await hosts[0].sync();

    const told = [];
    for (const { seat, id, outcome } of sent)
      told.push((await outcome) === "unanswered" ? await (await ask(seat, id, true)).outcome : await outcome);
    const entered = sent.filter((_, index) => told[index] === "entered").map(({ id }) => id);
    expect((await notes()).filter((note) => note !== "by hand").sort()).toEqual(entered.sort());
    expect(new Set(told.map((outcome) => outcome.refused ?? outcome))).toEqual(
      new Set(["entered", "didNotArrive"]),
    );
  },
);
