import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { COMPANION_IDS, DIGITAL_IDS, MODULES } from "@nightkeeper/engine/registry";
import { dice, KITS, nextVersionOf, someLegalMove } from "@nightkeeper/engine/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { newKey } from "../plumbing/secrets";
import { companionDevice } from "../testing/companion-device";
import { NAMES, party, testSite } from "../testing/party";

/** From now on the server has a later version of this module's rules. Gives that version. */
function upgradeRules(id) {
  const { rules } = MODULES[id];
  MODULES[id].rules = nextVersionOf(rules);
  onTestFinished(() => {
    MODULES[id].rules = rules;
  });
  return rules.version + 1;
}

describe.each(DATABASE_KINDS)("after the rules' version has risen, on %s", (kind) => {
  const site = testSite(kind);
  const storedVersions = async (id) => {
    const moves = await site.prisma.move.findMany({ where: { tableId: id }, orderBy: { seq: "asc" } });
    const table = await site.prisma.gameTable.findUnique({ where: { id } });
    return { snapshot: table.rulesVersion, moves: [...new Set(moves.map((move) => move.rulesVersion))] };
  };

  test.each(DIGITAL_IDS)("a running table of %s plays on, and reaches the history", async (module) => {
    const { phones, host, access, start, playUntil } = await party(site, MODULES[module].rules.players.max, {
      module,
      options: KITS[module].options.at(-1),
      timer: "none",
    });
    await start();
    const atStart = host.pushes.length;
    await playUntil(() => host.pushes.length > atStart + 10);
    for (const phone of phones) await phone.disconnect();

    const version = upgradeRules(module);
    await site.restart();
    for (const phone of phones) await phone.connect();
    await playUntil();
    expect(await storedVersions(access.table)).toEqual({ snapshot: version, moves: [version - 1, version] });
    expect((await host.api.history.match({ id: access.table })).players).toHaveLength(phones.length);
  });

  test.each(COMPANION_IDS)("a table of %s is taken over, synced to its end, and filed", async (module) => {
    const { rules } = MODULES[module];
    const options = KITS[module].options[0];
    const device = companionDevice({ module, options }, NAMES.slice(0, rules.players.max));
    const state = rules.setup(options, device.table.seats, device.table.seed);
    const roll = dice(3);
    const { api } = await site.guest();
    await api.companion.sync(device.sync());

    const version = upgradeRules(module);
    device.key = newKey();
    expect(await api.companion.takeOver({ id: device.table.id, device: device.key })).toMatchObject({
      rulesVersion: version,
      state: { upgraded: true },
    });
    while (!rules.result(state)) {
      const { move } = someLegalMove(module, rules, state, roll);
      rules.step(state, "facilitator", structuredClone(move));
      const sent = device.moves.length;
      expect(await api.companion.sync(device.play(move).sync(sent))).toMatchObject({ seq: sent + 1 });
    }
    expect(await storedVersions(device.table.id)).toEqual({ snapshot: version, moves: [version] });
    expect((await api.history.match({ id: device.table.id })).game).toBe(MODULES[module].game);
  });
});
