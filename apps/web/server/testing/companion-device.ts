import { vi } from "vitest";

const overTheWire = (value) => JSON.parse(JSON.stringify(value ?? null));

/** What a request meets on its way. `send` hands it to the server. */
export const LINES = {
  sound: (send) => send(),
  async answerLost(send) {
    await send();
    throw new Error("The answer was lost");
  },
};

/** Node has no IndexedDB. Like it, this copies what goes in and out, and changes a value in one step. */
const storeInMemory = {
  createStore: () => new Map(),
  get: async (key, store) => structuredClone(store.get(key)),
  values: async (store) => structuredClone([...store.values()]),
  update: async (key, change, store) =>
    void store.set(key, structuredClone(change(structuredClone(store.get(key))))),
};

/** A browser's own copy of the companion code, with its own store, calling the server's router as `api`. */
export async function loadDevice() {
  const connection = { api: null, line: LINES.sound, errors: [] };
  const procedure = (name) => ({
    async mutate(input) {
      const sent = overTheWire(input);
      const send = () =>
        connection.api.companion[name](sent).catch((error) => {
          connection.errors.push(error);
          throw error;
        });
      return overTheWire(await connection.line(send));
    },
  });
  vi.resetModules();
  vi.doMock("idb-keyval", () => storeInMemory);
  vi.doMock("@/network/rpc", () => ({
    rpc: { companion: new Proxy({}, { get: (_, name) => procedure(name) }) },
  }));
  return Object.assign(connection, {
    ...(await import("@/features/companion/record")),
    ...(await import("@/features/companion/moves")),
    ...(await import("@/features/companion/sync")),
    ...(await import("@/features/companion/take-over")),
    ...(await import("@/features/companion/left-behind")),
    ...(await import("@/features/companion/sharing/share")),
    ...(await import("@/features/companion/sharing/serve-requests")),
  });
}

/** One device at one table. */
export function atTable(device, id, { rules, carryOver }) {
  const record = () => device.readRecord(id);
  const over = async (line, request) => {
    device.line = line;
    try {
      return await request();
    } finally {
      device.line = LINES.sound;
    }
  };
  const enter = async (move, names) => {
    const [{ id: prompt }] = rules.prompts((await record()).state);
    return device.enterMove(id, rules, { prompt, move, names });
  };
  return {
    record,
    enter,
    async play(...moves) {
      for (const { names, ...move } of moves) {
        const refusal = await enter(move, names);
        if (refusal) throw new Error(`${move.type} was refused: ${refusal.refused}`);
      }
    },
    rename: (seat, name) => device.renameSeats(id, rules, new Map([[seat, name]])),
    sync: (line = LINES.sound) => over(line, () => device.syncTable(id)),
    takeOver: (key, line = LINES.sound) => over(line, () => device.takeOver(id, rules, key)),
    add: (entry) => device.addStranded(id, rules, entry.id, carryOver),
    dismiss: (entry) => device.dismissStranded(id, entry.id),
    change: (change) => device.changeRecord(id, change),
  };
}
