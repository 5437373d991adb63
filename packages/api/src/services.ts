import type { Database } from "@nightkeeper/db";
import type { Clock } from "@nightkeeper/engine/narrator";
import { Accounts } from "./accounts/accounts";
import { eraseStep } from "./accounts/erase";
import { Identities } from "./accounts/identities";
import { mergeStep } from "./accounts/merge-guest";
import { expire } from "./expiry";
import { Editing } from "./history/editing";
import { Filing } from "./history/filing";
import { Games } from "./history/games/games";
import { gamesStep } from "./history/games/merging";
import { History } from "./history/history";
import { Imports } from "./history/imports/importing";
import { undoImport } from "./history/imports/undoing";
import { Nights } from "./history/nights/nights";
import { Overviews } from "./history/overview/overview";
import { Pads } from "./history/pads";
import { namesStep } from "./history/people/follow";
import { Regulars } from "./history/people/regulars";
import { Renaming } from "./history/people/renaming";
import { Plays } from "./history/plays";
import { ratingsStep } from "./history/ratings";
import { Statistics } from "./history/statistics";
import { tableCorrections } from "./history/table-corrections";
import { Tasks } from "./history/tasks";
import { Transfer } from "./history/transfer";
import { Recordings } from "./narration/recordings";
import { Scripts } from "./narration/scripts";
import { PushService, type PushSettings } from "./notices/push-service";
import { NoticeSender } from "./notices/sender";
import { Subscriptions } from "./notices/subscriptions";
import { Bus } from "./plumbing/bus";
import { logFailure } from "./plumbing/logger";
import { Rates } from "./plumbing/rates";
import { RepeatingJobs } from "./plumbing/repeating-jobs";
import { openSite, type Site } from "./plumbing/site";
import { CompanionTables } from "./tables/companion/companion-tables";
import { Joining } from "./tables/companion/joining";
import { Mirrors } from "./tables/companion/mirrors";
import { PhoneRequests } from "./tables/companion/phone-requests";
import { SharedTables } from "./tables/companion/shared-table";
import { BotPool } from "./tables/live/bot-pool";
import { Heartbeat } from "./tables/live/heartbeat";
import { LiveTables } from "./tables/live/live-tables";
import { TableStore } from "./tables/store/store";
import { TableList } from "./tables/table-list";

export interface Services {
  prisma: Database["prisma"];
  /** For code that Next bundles, which must not import this package. */
  logFailure: typeof logFailure;
  site: Site;
  bus: Bus;
  rates: Rates;
  botPool: BotPool;
  jobs: RepeatingJobs;
  tasks: Tasks;
  identities: Identities;
  companions: CompanionTables;
  joining: Joining;
  mirrors: Mirrors;
  phoneRequests: PhoneRequests;
  live: LiveTables;
  tables: TableList;
  subscriptions: Subscriptions;
  accounts: Accounts;
  filing: Filing;
  history: History;
  editing: Editing;
  regulars: Regulars;
  statistics: Statistics;
  transfer: Transfer;
  imports: Imports;
  renaming: Renaming;
  games: Games;
  plays: Plays;
  pads: Pads;
  scripts: Scripts;
  recordings: Recordings;
  nights: Nights;
  overviews: Overviews;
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
const NOTICES_MS = 5000;
const HOUR_MS = 3_600_000;

export async function createServices(
  database: Database,
  clock = systemClock,
  settings: PushSettings = { pushServices: [], publicUrl: undefined },
): Promise<Services> {
  const { prisma } = database;
  const site = await openSite(prisma);
  const bus = await Bus.open(database);
  const [rates, botPool, processes, jobs] = [
    new Rates(),
    new BotPool(),
    new Heartbeat(database),
    new RepeatingJobs(clock),
  ];
  await processes.beat();
  const [store, corrections] = [new TableStore(database), tableCorrections(prisma)];
  const live = new LiveTables(rates, { prisma, store, bus, clock, botPool, processes });
  jobs.every(SWEEP_MS, "heartbeat", () => processes.beat());
  jobs.every(SWEEP_MS, "sweep", () => live.running.sweep());
  const tasks = new Tasks(prisma, processes, {
    import: undoImport,
    undoImport,
    names: namesStep,
    games: gamesStep,
    export: async () => null,
    ratings: ratingsStep,
    erase: eraseStep(clock),
    merge: mergeStep(clock),
  });
  jobs.every(SWEEP_MS, "tasks", () => tasks.sweep());
  const filing = new Filing(prisma, tasks);
  const history = new History(prisma, filing);
  jobs.every(SWEEP_MS, "filing", () => filing.catchUp());
  jobs.every(HOUR_MS, "expiry", () => expire(prisma, clock.now()), 60_000);
  const regulars = new Regulars(prisma, tasks);
  const shared = new SharedTables(prisma, corrections, regulars, rates);
  const mirrors = new Mirrors(prisma, shared, bus, clock);
  const tables = new TableList(prisma, corrections, bus, clock);
  const pushService = new PushService(site.pushKeys, settings);
  const sender = new NoticeSender(prisma, pushService, tables, clock);
  jobs.every(NOTICES_MS, "notices", () => sender.sendDue());
  return {
    ...{
      tables,
      logFailure,
      prisma,
      site,
      bus,
      rates,
      botPool,
      jobs,
      tasks,
      live,
      filing,
      history,
      regulars,
      mirrors,
    },
    identities: new Identities(prisma, site, tasks),
    accounts: new Accounts(prisma, bus, rates),
    editing: new Editing(prisma, bus, tasks),
    statistics: new Statistics(prisma, filing, tasks),
    transfer: new Transfer(prisma, filing, tasks),
    imports: new Imports(prisma, tasks),
    renaming: new Renaming(prisma, tasks),
    games: new Games(prisma, tasks),
    plays: new Plays(prisma, tasks),
    pads: new Pads(prisma, bus, rates),
    scripts: new Scripts(prisma),
    recordings: new Recordings(prisma),
    nights: new Nights(prisma, filing, history),
    overviews: new Overviews(prisma, filing),
    companions: new CompanionTables(prisma, store, corrections, regulars, bus, rates),
    joining: new Joining(prisma, shared, regulars, mirrors, bus, rates),
    phoneRequests: new PhoneRequests(prisma, shared, mirrors, bus, rates, clock),
    subscriptions: new Subscriptions(prisma, pushService, clock),
    async close() {
      await Promise.all([tasks.stop(), jobs.stop()]);
      await live.running.close();
      await botPool.close();
    },
  };
}
