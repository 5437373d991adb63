import fc from "fast-check";
import { expect, test } from "vitest";
import { scriptOf } from "../../../packages/api/src/testing/belongings";
import { testSite } from "../../../packages/api/src/testing/site";
import { ScriptSync } from "../features/scripts/script-sync";
import { newId } from "../network/ids";

const site = testSite("embedded");

function deviceOf(api) {
  const stored = { list: [], device: null };
  const device = {
    api,
    losesAnswers: false,
    names: () => stored.list.flatMap(({ script }) => script?.name.en ?? []).sort(),
    ids: () => stored.list.filter(({ script }) => script).map(({ id }) => id),
  };
  const kept = { get: () => stored, set: (change) => Object.assign(stored, change) };
  const server = {
    list: () => device.api.scripts.list(),
    async save(change) {
      const answer = await device.api.scripts.save(change);
      if (device.losesAnswers) throw new Error("lost");
      return answer;
    },
  };
  return Object.assign(device, { sync: new ScriptSync(kept, server, () => false) });
}

const step = fc.record({
  device: fc.nat(2),
  script: fc.nat(3),
  does: fc.constantFrom("add", "edit", "edit", "delete", "send", "fetch", "fetch", "lose", "editMeanwhile"),
});

test("three devices come to agree, and lose no edit that nobody has replaced or deleted", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 25 }), async (steps) => {
      const { api } = await site.guest();
      const devices = [0, 1, 2].map(() => deviceOf(api));
      const standing = new Set<string>();
      for (const [number, { device: at, script, does }] of steps.entries()) {
        const device = devices[at];
        const write = (id: string | undefined, name: string | null) => {
          if (!id) return;
          standing.delete(device.sync.find(id)?.script.name.en.split(" ")[0]);
          device.sync.save(id, name && scriptOf(name));
          if (name) standing.add(name);
        };
        const id = device.ids()[script % device.ids().length];
        device.losesAnswers = does === "lose";
        if (does === "add") write(newId(), `v${number}`);
        else if (does === "edit" || does === "delete") write(id, does === "edit" ? `v${number}` : null);
        else {
          const syncing = device.sync.sync(does === "fetch").catch(() => {});
          if (does === "editMeanwhile") await Promise.resolve().then(() => write(id, `v${number}`));
          await syncing;
        }
        device.losesAnswers = false;
      }
      for (const { sync } of [...devices, ...devices]) await sync.sync(true);
      const onServer = (await api.scripts.list()).flatMap(({ script }) => script?.name.en ?? []).sort();
      for (const device of devices) expect(device.names()).toEqual(onServer);
      expect(onServer.map((name) => name.split(" ")[0])).toEqual(expect.arrayContaining([...standing]));
    }),
    { seed: 19, numRuns: 60 },
  );
});

test("edits on two devices are both kept, and a deletion reaches the other", async () => {
  const { api } = await site.guest();
  const [phone, laptop, id] = [deviceOf(api), deviceOf(api), newId()];
  const settle = async () => {
    for (const { sync } of [phone, laptop, phone]) await sync.sync(true);
  };
  phone.sync.save(id, scriptOf("First"));
  await settle();
  phone.sync.save(id, scriptOf("Phone"));
  laptop.sync.save(id, scriptOf("Laptop"));
  await settle();
  expect(phone.names()).toEqual(["Laptop", "Phone (2)"]);
  phone.sync.save(id, null);
  await settle();
  expect(laptop.names()).toEqual(["Phone (2)"]);
});

test("a guest whose cookie has gone keeps the device's scripts", async () => {
  const phone = deviceOf((await site.guest()).api);
  phone.sync.save(newId(), scriptOf("Mine"));
  await phone.sync.sync(true);
  phone.api = (await site.guest()).api;
  await phone.sync.sync(true);
  expect((await phone.api.scripts.list()).map(({ script }) => script.name.en)).toEqual(["Mine"]);
});
