import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@nightkeeper/db/postgres-server";
import type { Figures, Settings } from "./benchmark";
import { percentile, round, say, sessionMb } from "./measure";
import { ROOT } from "./processes";

/** Past the first backup, which comes a minute after the start. */
const IDLE_MS = 80_000;

interface Start {
  seconds: number;
  /** Of all the processes that the command started, together. */
  peakMb: number;
  idleMb?: number;
}

/** Times a command until it has served the home page. `home` holds its caches and its data, so a new one has none. */
async function timeStart(home: string, cwd: string, command: string[], idleMs = 0): Promise<Start> {
  const port = await freePort();
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_(local_)?prefix)|NODE_ENV|INIT_CWD)/.test(name),
  );
  const env = {
    ...Object.fromEntries(own),
    ...{ HOST: "127.0.0.1", PORT: String(port), DATABASE_URL: "", DATA_DIR: join(home, "data") },
    ...{ npm_config_cache: join(home, "npm"), XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
  };
  const [program = "", ...args] = command;
  const began = performance.now();
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "ignore", "inherit"] });
  const group = child.pid ?? Number.NaN;
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  let peakMb = 0;
  const sampling = setInterval(() => {
    peakMb = Math.max(peakMb, sessionMb(group).all);
  }, 200);
  try {
    while (!(await fetch(`http://127.0.0.1:${port}/`).catch(() => null))?.ok) {
      if (!isRunning()) throw new Error(`${command.join(" ")} did not start.`);
      await sleep(50);
    }
    const seconds = round((performance.now() - began) / 1000);
    await sleep(idleMs);
    return { seconds, peakMb, ...(idleMs > 0 && { idleMb: sessionMb(group).largest }) };
  } finally {
    clearInterval(sampling);
    if (isRunning()) await Promise.all([once(child, "exit"), process.kill(-group, "SIGTERM")]);
    while (sessionMb(group).all > 0) await sleep(50);
  }
}

async function laterSeconds(home: string, cwd: string, command: string[]): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) times.push((await timeStart(home, cwd, command)).seconds);
  return percentile(times, 0.5);
}

/** The package against a clone of the last commit, each with empty caches of npm's and pnpm's. */
export async function run({ short }: Settings): Promise<Figures> {
  const folder = await mkdtemp(join(tmpdir(), "nightkeeper-start-"));
  try {
    const name = execFileSync(process.execPath, ["scripts/package.mjs", folder], {
      cwd: ROOT,
      encoding: "utf8",
    }).trim();
    const [packageHome, cloneHome] = [join(folder, "package"), join(folder, "home")];
    const [npx, clone] = [["npx", "-y", `./${name}`], join(folder, "clone")];
    say("The package");
    const built = await timeStart(packageHome, folder, npx, short ? 1000 : IDLE_MS);
    const prefix = join(folder, "global");
    execFileSync("npm", ["install", "--silent", "--global", "--prefix", prefix, `./${name}`], {
      cwd: folder,
    });
    const later = {
      installed: await laterSeconds(packageHome, folder, [join(prefix, "bin", "nightkeeper")]),
      npx: await laterSeconds(packageHome, folder, npx),
    };
    say("A fresh clone");
    execFileSync("git", ["clone", "--quiet", ROOT, clone]);
    const cloned = await timeStart(cloneHome, clone, ["npm", "start"]);
    return {
      ratio: round(built.seconds / cloned.seconds, 2),
      packageMb: round(statSync(join(folder, name)).size / 2 ** 20),
      firstStart: { package: built, clone: cloned },
      laterStartSeconds: { ...later, clone: await laterSeconds(cloneHome, clone, ["npm", "start"]) },
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
