import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "../../packages/db/src/testing/postgres-server";

const START = fileURLToPath(new URL("../../scripts/start.mjs", import.meta.url));
/** Spares optimising the WebAssembly that PostgreSQL runs only as it starts: 3 CPU-seconds for each start. */
const OPTIMISE_LATER = "--wasm-tiering-budget=200000000";

const clockAhead = (ms: number) => `--import=data:text/javascript,const{now}=Date;Date.now=()=>now()+${ms}`;

/** Runs what `npm start` runs, or another script, and resolves once it is ready or has given up. */
export async function launch(
  settings: Record<string, string>,
  args: string[] = [],
  script = START,
  nodeFlags: string[] = [],
) {
  const env = { ...process.env, DATABASE_URL: "", PUBLIC_URL: "", HOST: "127.0.0.1", ...settings };
  // Playwright forces colours on its workers, and Node warns where that meets a user's NO_COLOR.
  const child = spawn(process.execPath, [...nodeFlags, script, ...args], {
    env: { ...env, FORCE_COLOR: undefined },
  });
  const printed = { out: "", errors: "" };
  child.stderr.on("data", (chunk) => {
    printed.errors += chunk;
  });
  await new Promise((resolve) => {
    child.on("close", resolve);
    child.stdout.on("data", (chunk) => {
      printed.out += chunk;
      if (printed.out.includes("Press Ctrl+C")) resolve(null);
    });
  });
  return { child, printed };
}

/** The production build on a data folder of its own. */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), "nightkeeper-e2e-"));
  port = 0;
  printed = { out: "", errors: "" };
  #child: ChildProcess | undefined;
  #aheadMs = 0;

  constructor(private readonly settings: Record<string, string> = {}) {}

  /** As a phone on the home network reaches it. */
  get plainUrl() {
    return `http://party.test:${this.port}`;
  }

  /** A secure origin, with a service worker and a wake lock. */
  get secureUrl() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    if (this.#child) return;
    this.port ||= await freePort();
    const { child, printed } = await launch(
      { PORT: String(this.port), DATA_DIR: this.dataDir, ...this.settings },
      [],
      START,
      [OPTIMISE_LATER, ...(this.#aheadMs > 0 ? [clockAhead(this.#aheadMs)] : [])],
    );
    if (child.exitCode !== null || child.signalCode !== null) throw new Error(printed.out + printed.errors);
    this.#child = child;
    this.printed = printed;
  }

  /** As a crash would. */
  async kill() {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** Restarts with its clock so much further on. */
  async skip(ms: number) {
    this.#aheadMs += ms;
    await this.restart();
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true });
  }
}
