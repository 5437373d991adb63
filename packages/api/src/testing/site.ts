import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase, restoreBackup } from "@nightkeeper/db";
import { scratchLocation } from "@nightkeeper/db/testing";
import { afterAll, beforeAll } from "vitest";
import { newKey } from "../plumbing/secrets";
import { appRouter } from "../routers";
import { createServices, type Services } from "../services";
import { ManualClock } from "./clock";

/** A site on a real database, for the tests of one `describe`. Each of its processes has its own memory. */
export function testSite(kind: "embedded" | "postgres", backup?: string, now?: number) {
  let database: Awaited<ReturnType<typeof openDatabase>>;
  let location: Awaited<ReturnType<typeof scratchLocation>>;
  const processes: Services[] = [];
  const clock = new ManualClock(now);
  const settings = { pushServices: [], publicUrl: undefined };
  const startProcess = async () => processes.push(await createServices(database, clock, settings)) - 1;
  beforeAll(async () => {
    location = await scratchLocation(kind);
    if (backup) await restoreBackup(location, backup);
    database = await openDatabase(location);
    await startProcess();
  });
  afterAll(async () => {
    for (const services of processes) await services.close();
    await database.close();
  });

  const address = newKey();
  const as = (userId: string | null, signal?: AbortSignal, process = 0) =>
    appRouter.createCaller(
      () => ({
        services: processes[process],
        userId,
        address: userId ?? address,
        phoneAddresses: () => [],
        socket: { subscriptions: 0 },
      }),
      { signal },
    );
  const settled = async () => {
    for (const { jobs, botPool, live } of processes) {
      await jobs.idle();
      while (botPool.thinking > 0) await sleep(2);
      await live.running.idle();
    }
    await new Promise(setImmediate);
  };
  return {
    ...{ as, clock, settings, settled, processes, startProcess },
    get services() {
      return processes[0];
    },
    get prisma() {
      return database.prisma;
    },
    get location() {
      return location;
    },
    get database() {
      return database;
    },
    pass: (seconds: number) => clock.advance(seconds * 1000, settled),
    /** Nothing that the first process held in memory comes along. */
    async restart(downSeconds = 0) {
      await processes[0].close();
      await clock.advance(downSeconds * 1000, settled);
      processes[0] = await createServices(database, clock, settings);
    },
    async guest() {
      const id = await processes[0].identities.enterAsGuest(null);
      return { id, api: as(id) };
    },
  };
}
