import type { Database } from "@nightkeeper/db";
import type { Clock } from "@nightkeeper/engine/narrator";
import { Accounts } from "./accounts/accounts";
import { Identities } from "./accounts/identities";
import { Bus } from "./bus";
import { Chores } from "./chores";
import { expire } from "./expiry";
import { Editing } from "./history/editing";
import { Filing } from "./history/filing";
import { History } from "./history/history";
import { Regulars } from "./history/regulars";
import { Statistics } from "./history/statistics";
import { Transfer } from "./history/transfer";
import { Heartbeat } from "./live/heartbeat";
import { LiveTables } from "./live/live-tables";
import { Store } from "./live/store";
import { Thinker } from "./live/thinker";
import { logFailure } from "./logger";
import { Rates } from "./rates";
import { openSite, type Site } from "./site";
import { CompanionTables } from "./tables/companion-tables";
import { TableList } from "./tables/table-list";

export interface Services {
  prisma: Database["prisma"];
  /** For code that Next bundles, which must not import this package. */
  logFailure: typeof logFailure;
  site: Site;
  bus: Bus;
  rates: Rates;
  thinker: Thinker;
  chores: Chores;
  identities: Identities;
  companions: CompanionTables;
  live: LiveTables;
  tables: TableList;
  accounts: Accounts;
  filing: Filing;
  history: History;
  editing: Editing;
  regulars: Regulars;
  statistics: Statistics;
  transfer: Transfer;
  /** Finishes the changes under way, and starts no more. */
  close(): Promise<void>;
}

const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

const SWEEP_MS = 2000;
const HOUR_MS = 3_600_000;

export async function createServices(database: Database, clock = systemClock): Promise<Services> {
  const { prisma } = database;
  const site = await openSite(prisma);
  const bus = await Bus.open(database);
  const [rates, thinker, processes, chores] = [
    new Rates(),
    new Thinker(),
    new Heartbeat(database),
    new Chores(clock),
  ];
  await processes.beat();
  const live = new LiveTables(prisma, rates, { store: new Store(database), bus, clock, thinker, processes });
  chores.every(SWEEP_MS, "heartbeat", () => processes.beat());
  chores.every(SWEEP_MS, "sweep", () => live.keeper.sweep());
  const filing = new Filing(prisma);
  const history = new History(prisma, filing);
  chores.every(SWEEP_MS, "filing", () => filing.catchUp());
  chores.every(HOUR_MS, "expiry", () => expire(prisma, clock.now()), 60_000);
  return {
    ...{ logFailure, prisma, site, bus, rates, thinker, chores, live, filing, history },
    identities: new Identities(prisma, site, clock),
    accounts: new Accounts(prisma, bus, rates, clock),
    editing: new Editing(prisma, bus),
    regulars: new Regulars(prisma),
    statistics: new Statistics(prisma, filing),
    transfer: new Transfer(prisma, filing),
    companions: new CompanionTables(prisma, bus, rates),
    tables: new TableList(prisma),
    async close() {
      await chores.stop();
      await live.keeper.close();
      await thinker.close();
    },
  };
}
