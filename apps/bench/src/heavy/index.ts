import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { openSite } from "@nightkeeper/api";
import { openDatabase } from "@nightkeeper/db";
import { freePort } from "@nightkeeper/db/postgres-server";
import { itemAt } from "@nightkeeper/engine/core";
import type { Figures, Settings } from "../benchmark";
import { bgStatsFile } from "../many-plays";
import { peakRssMb, round, say } from "../measure";
import { end, launch, ROOT, signIn, withPostgres } from "../processes";
import { Bystanders } from "./bystanders";
import { fillHost, importRequest } from "./data";
import { SyncedLedger, undoMs } from "./ledger";

const USUAL = 2000;
const TARGETS = { worstWaitMs: 300, importSeconds: 2 };
/** The embedded database is looked after every 2 seconds, and this sees several rounds. */
const UPKEEP_MS = 12_000;

interface Round {
  worstWaitMs: number;
  peakMemoryMb: number;
  work: Record<string, { seconds: number; worstWaitMs: number }>;
}

function check(what: string, found: unknown, expected: unknown): void {
  if (found !== expected) throw new Error(`${what}: ${found}, and not ${expected}.`);
}

class Person {
  constructor(
    private readonly port: number,
    private readonly cookie: string,
  ) {}

  async call<Answer>(path: string, input: object): Promise<Answer> {
    const body = input instanceof Buffer ? input : JSON.stringify(input);
    return JSON.parse(await (await this.#fetch(path, { method: "POST", body })).text()).result.data;
  }

  async ask<Answer>(path: string): Promise<Answer> {
    return JSON.parse(await (await this.#fetch(path)).text()).result.data;
  }

  /** It only counts, as parsing 32 MB here would hold up the tables' own clients. */
  async download(path: string): Promise<{ megabytes: number; matches: number }> {
    const mark = '"sourceId"';
    let [bytes, matches, tail] = [0, 0, ""];
    for await (const piece of (await this.#fetch(path)).body ?? []) {
      const text = tail + Buffer.from(piece).toString("latin1");
      bytes += piece.length;
      matches += text.split(mark).length - 1;
      tail = text.slice(1 - mark.length);
    }
    return { megabytes: round(bytes / 2 ** 20), matches };
  }

  async #fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { cookie: this.cookie, "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${this.port}/api/trpc/${path}`, { ...init, headers });
    check(`The status of ${path}`, response.status, 200);
    return response;
  }
}

/** Each kind of heavy work in turn, on a real server whose site has two people with this many matches each. */
async function oneRound(
  size: number,
  dataDir: string,
  databaseUrl: string | undefined,
  waitMs: number,
): Promise<Round> {
  const database = await openDatabase({ dataDir, databaseUrl });
  const { sessionSecret } = await openSite(database.prisma);
  const cookies = await signIn(database.prisma, sessionSecret, "heavy", 3 + Bystanders.people);
  const hostId = (await database.prisma.user.findFirstOrThrow({ where: { id: { startsWith: "heavy-0" } } }))
    .id;
  await fillHost(database.prisma, hostId, size);
  await database.close();
  const upload = importRequest(size);
  const plays = Buffer.from(JSON.stringify({ contents: bgStatsFile(size) }));

  const port = await freePort();
  const settings = { PORT: String(port), DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? "" };
  const server = await launch(settings);
  const [host, importer] = [new Person(port, itemAt(cookies, 0)), new Person(port, itemAt(cookies, 1))];
  const tables = new Bystanders(port, cookies.slice(3));
  const newcomer = new Person(port, itemAt(cookies, 2));
  await sleep(3000);

  const kinds: Record<string, () => Promise<object>> = {
    nothing: () => sleep(2000, {}),
    async import() {
      check("Imported", (await importer.call<{ added: number }>("history.import", upload)).added, size);
      return { matches: size, megabytes: round(upload.length / 2 ** 20) };
    },
    async export() {
      const found = await importer.download("history.export");
      check("Exported", found.matches, size);
      return found;
    },
    async exportAccount() {
      const found = await host.download("account.data");
      check("Exported", found.matches, size);
      return found;
    },
    async backup() {
      const args = ["scripts/start.mjs", "backup", join(dataDir, "heavy.nkbackup")];
      const { stdout } = await promisify(execFile)(process.execPath, args, {
        cwd: ROOT,
        env: { ...process.env, ...settings },
      });
      return { rows: Number(/\d+/.exec(stdout)) };
    },
    ledger: () => new SyncedLedger((input) => host.call("companion.sync", input)).undoAndRedo(size),
    async backDate() {
      const players = [0, 1].map((seat) => ({ name: `P${seat}`, score: seat }));
      const result = { id: "b".repeat(22), game: "bloody-inn", timeZone: "UTC", finishedAt: 1000, players };
      check("Entered", "id" in (await host.call<object>("history.enter", result)), true);
      return { underMatches: size };
    },
    async deleteAccount() {
      check("Deleting", await host.call("account.delete", { password: "" }), null);
      return { matches: size };
    },
    async importBgStats() {
      check("Imported", (await newcomer.call<{ added: number }>("history.import", plays)).added, size);
      return { plays: size, megabytes: round(plays.length / 2 ** 20) };
    },
    async undoImport() {
      const [latest] = await newcomer.ask<{ id: string }[]>("history.imports");
      await newcomer.call("history.undoImport", { id: latest?.id });
      return { plays: size };
    },
    upkeepAfterwards: () => sleep(waitMs, {}),
  };
  const work: Round["work"] = {};
  for (const [name, kind] of Object.entries(kinds)) {
    work[name] = await tables.during(kind);
    say(`  ${name}: ${JSON.stringify(work[name])}`);
  }
  await tables.stop();
  const peakMemoryMb = peakRssMb(server.pid ?? 0);
  await end(server);
  return {
    worstWaitMs: Math.max(...Object.values(work).map((each) => each.worstWaitMs)),
    peakMemoryMb,
    work,
  };
}

export async function run({ build, short }: Settings): Promise<Figures> {
  await build();
  const sizes = short ? [USUAL] : [USUAL, USUAL * 10];
  return withPostgres(async (postgres) => {
    const rounds: Record<string, Round> = {};
    for (const kind of ["embedded", "postgres"]) {
      for (const size of sizes) {
        say(`${kind}, ${size} matches`);
        const dataDir = await mkdtemp(join(tmpdir(), "nightkeeper-heavy-"));
        const url = kind === "postgres" ? await postgres.create(`heavy_${size}`) : undefined;
        rounds[`${kind}${size}`] = await oneRound(size, dataDir, url, short ? 0 : UPKEEP_MS).finally(() =>
          rm(dataDir, { recursive: true }),
        );
      }
    }
    const worst = (figure: (each: Round) => number | undefined, of = Object.values(rounds)): number =>
      Math.max(...of.map((each) => figure(each) ?? Number.NaN));
    const usual = Object.entries(rounds).flatMap(([name, each]) =>
      name.endsWith(String(USUAL)) ? each : [],
    );
    const worstWaitMs = worst((each) => each.worstWaitMs);
    const importSeconds = worst((each) => each.work.import?.seconds, usual);
    return {
      worstWaitMs,
      importSeconds,
      peakMemoryMb: worst((each) => each.peakMemoryMb),
      undoMs: { at2000Lines: undoMs(USUAL), at20000Lines: undoMs(USUAL * 10) },
      ...rounds,
      failed:
        worstWaitMs <= TARGETS.worstWaitMs && importSeconds <= TARGETS.importSeconds
          ? undefined
          : `The targets are a wait of ${TARGETS.worstWaitMs} ms and an import in ${TARGETS.importSeconds} s.`,
    };
  });
}
