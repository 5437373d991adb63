import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { range } from "@nightkeeper/engine/core";
import { lastClosed, receiversOf } from "@nightkeeper/engine/last-night";
import { describe, expect, test } from "vitest";
import { companionDevice, SOLVED_CASE } from "../testing/companion-device";
import { Phone, party, testSite } from "../testing/party";
import { matchesOf } from "../testing/people";

const END = [{ type: "stop" }, { type: "revealPoints" }];
const namesIn = ({ players }) => players.map(({ name }) => name);

/** The move is made by the one player who is waited for. */
async function answer({ phones }, move) {
  const asked = phones.find(({ game }) => game.prompts.some(({ optional }) => !optional));
  expect(await asked.move(move)).toBeUndefined();
}

describe.each(DATABASE_KINDS)("whoever played no case, on the %s database", (kind) => {
  const site = testSite(kind);

  /** "Dna" is taken off before the first case, which leaves a gap among the seats. */
  async function withMisspeltName() {
    const host = await site.guest();
    const device = companionDevice({ seats: 4 }, ["Ari", "Bo", "Cho", "Dna", "Dan"]);
    await host.api.companion.sync(
      device.play({ type: "reseat", seated: [0, 1, 2, 4] }, ...SOLVED_CASE, ...END).sync(),
    );
    return { host, device, match: await host.api.history.match(device.table) };
  }

  test("enters neither the history nor the host's names, and the replay still knows every seat", async () => {
    const { host, device, match } = await withMisspeltName();
    expect(namesIn(match)).toEqual(["Ari", "Bo", "Cho", "Dan"]);
    expect(match.players[3]).toMatchObject({ seat: 4, facts: { witnessCases: 1 } });
    expect(JSON.stringify(await host.api.regulars.list())).not.toContain("Dna");
    expect((await host.api.history.replay(device.table)).unranked).toEqual([{ seat: 3, name: "Dna" }]);
  });

  test("shifts nobody's seat in a correction, an export or an import", async () => {
    const { host, match } = await withMisspeltName();
    const players = ["Ari", "Bo", "Cho", "Dana"].map((name, score) => ({ name, score }));
    await host.api.history.correct({ id: match.id, finishedAt: match.finishedAt, players });
    const other = await site.guest();
    await other.api.history.import({ contents: JSON.stringify(await host.api.history.export()) });
    for (const reader of [host, other])
      expect((await matchesOf(reader))[0].players[3]).toMatchObject({ seat: 4, name: "Dana", place: 1 });
  });

  test("is everyone in a match that was stopped at once, which nobody wins", async () => {
    const host = await site.guest();
    const device = companionDevice().play({ type: "reseat", seated: [0, 1, 3] }, ...END);
    await host.api.companion.sync(device.sync());
    const [match] = await matchesOf(host);
    expect([match.kind, namesIn(match)]).toEqual(["abandoned", ["Ari", "Bo", "Dan"]]);
    expect(match.players.filter(({ won }) => won)).toEqual([]);
  });

  test.each([
    ["the last case", 3],
    ["the case before a stop", 1],
  ])("having joined a live table during %s, is not ranked and can watch the replay", async (_, cases) => {
    const table = await party(site, 3);
    const { host, access } = table;
    const late = new Phone(site, (await site.guest()).id, access);
    await table.start();
    for (const number of range(cases, 1)) {
      await table.playUntil(() => host.view.step === "accusation");
      if (number === cases) expect(await late.command({ type: "sit", name: "Late" })).toBeUndefined();
      // Whoever wins, two of the six point cards go.
      await answer(table, { type: "accuse", accusation: null });
      await answer(table, { type: "give", to: receiversOf(lastClosed(host.view))[0] });
    }
    if (cases < 3) {
      expect(host.view.seated).toContain(3);
      const prompt = host.game.prompts.find(({ actor }) => actor === "facilitator").id;
      await host.move({ type: "stop" }, { prompt });
      expect(host.view.result).toBeNull();
      for (const phone of table.phones.slice(1))
        await phone.command({ type: "vote", motion: "stop", on: true });
    }
    const id = access.table;
    expect(host.view.result.standings).toHaveLength(3);
    const seen = await late.api.history.match({ id });
    expect([namesIn(seen), seen.member, seen.hasReplay]).toEqual([["Ari", "Bo", "Cho"], false, true]);
    expect((await late.api.history.replay({ id })).entries).not.toEqual([]);
    expect(await matchesOf(late)).toEqual([]);
    await expect(late.api.history.share({ id, on: true })).rejects.toMatchObject({ code: "NOT_FOUND" });
  });
});
