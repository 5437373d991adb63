// These scripts run before anything is installed, so they are plain JavaScript and use only Node.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.TURBO_TELEMETRY_DISABLED = "1";
process.env.TURBO_NO_UPDATE_NOTIFIER = "1";
process.env.PATH = `${join(ROOT, "node_modules", ".bin")}${delimiter}${process.env.PATH}`;

/** @type {(message: string) => never} */
export const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/**
 * Runs a program and resolves to its exit code and, when `quiet`, to what it printed.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<{ code: number, output: string }>}
 */
export function run(program, args, { quiet = false } = {}) {
  // Windows has only .cmd shims for npm's programs, and those need a shell.
  const shell = process.platform === "win32";
  const child = spawn(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: ROOT,
    shell,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  return new Promise((resolve) => {
    child.on("error", (error) => resolve({ code: 1, output: error.message }));
    child.on("close", (code) => resolve({ code: code ?? 1, output }));
  });
}

/**
 * Where the set-up steps report. A command whose output is data sends them to standard error.
 * @type {{ to: NodeJS.WritableStream }}
 */
export const progress = { to: process.stdout };

const NOT_SOURCE = /^(node_modules|generated|testing|next-env\.d\.ts|\..*|.*\.test\.tsx?|.*\.tsbuildinfo)$/;

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(join(ROOT, path)).isDirectory()
    ? readdirSync(join(ROOT, path))
        .filter((name) => !NOT_SOURCE.test(name))
        .sort()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash("sha256").update(ROOT);
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * Runs a step unless its inputs are as they were when it last succeeded.
 * The stamp lies among the step's outputs, so deleting those runs it again.
 * @param {{ label: string, inputs: string[], stamp: string, program: string, args: string[] }} step
 */
async function unlessUnchanged({ label, inputs, stamp, program, args }) {
  const file = join(ROOT, stamp);
  const current = fingerprint(inputs);
  if (existsSync(file) && readFileSync(file, "utf8") === current) return;
  rmSync(file, { force: true });

  const began = Date.now();
  progress.to.write(`${label} `);
  const dots = setInterval(() => progress.to.write("."), 2000);
  const { code, output } = await run(program, args, { quiet: true });
  clearInterval(dots);
  if (code !== 0) fail(`\n${output}\n${label} failed.`);
  progress.to.write(` done in ${Math.round((Date.now() - began) / 1000)} s\n`);
  writeFileSync(file, current);
}

/** The benchmarks have heavy dependencies of their own, which a game night should not wait for. */
export async function install({ benchmarks = false } = {}) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Nightkeeper needs Node 20.19 or later; this is ${process.version}.`);

  const all = benchmarks || existsSync(join(ROOT, "apps/bench/node_modules"));
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  await unlessUnchanged({
    label: "Installing packages",
    inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
    stamp: all ? "node_modules/.installed-all" : "node_modules/.installed",
    program: "npx",
    args: [
      "-y",
      packageManager,
      "install",
      "--frozen-lockfile",
      "--prod=false",
      "--config.confirmModulesPurge=false",
      ...(all ? [] : ["--filter", "!@nightkeeper/bench"]),
    ],
  });
  await unlessUnchanged({
    label: "Generating the database client",
    inputs: ["prisma/schema.prisma", "pnpm-lock.yaml"],
    stamp: "packages/db/src/generated/.generated",
    program: "turbo",
    args: ["run", "generate"],
  });
}

export function build() {
  return unlessUnchanged({
    label: "Building the app",
    inputs: ["apps/web", "packages", "prisma/schema.prisma", "pnpm-lock.yaml", "tsconfig.base.json"],
    stamp: "apps/web/.next/.built",
    program: "turbo",
    args: ["run", "build"],
  });
}
