// These scripts run before anything is installed, so they are plain JavaScript and use only Node.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkNode } from "./command-line.mjs";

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
export function run(program, args, { quiet = false, cwd = ROOT } = {}) {
  // Windows has only .cmd shims for npm's programs, and those need a shell.
  const shell = process.platform === "win32";
  const child = spawn(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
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
 * @param {() => Promise<void>} [first] Runs only if the step will.
 */
async function unlessUnchanged({ label, inputs, stamp, program, args }, first) {
  const file = join(ROOT, stamp);
  const current = fingerprint(inputs);
  if (existsSync(file) && readFileSync(file, "utf8") === current) return;
  await first?.();
  // Not `rmSync`, which fails on Hangul paths on Windows in Node 24 before 24.13.1.
  await rm(file, { force: true });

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
  checkNode();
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
      // Each download is held in memory until it is unpacked.
      "--network-concurrency=6",
      "--config.confirmModulesPurge=false",
      ...(all ? [] : ["--filter", "!@nightkeeper/bench"]),
    ],
  });
  await unlessUnchanged({
    label: "Generating the database client",
    inputs: ["prisma/schema.prisma", "packages/db/scripts/make-empty-database.mjs", "pnpm-lock.yaml"],
    stamp: "packages/db/src/generated/.generated",
    program: "turbo",
    args: ["run", "generate"],
  });
}

const SOURCES = ["apps/web", "packages", "prisma", "pnpm-lock.yaml", "tsconfig.base.json"];

/** Compiles the server and the commands into `dist`. */
export function buildServer() {
  return unlessUnchanged({
    label: "Compiling the server",
    inputs: [...SOURCES, "apps/cli", "scripts/build-server.mjs"],
    stamp: "dist/apps/web/server/.built",
    program: "node",
    args: ["scripts/build-server.mjs"],
  });
}

/**
 * Builds the pages, and puts them in `dist` with the part of Next that serves them.
 * @param {() => Promise<void>} [first]
 */
export function buildPages(first) {
  return unlessUnchanged(
    {
      label: "Building the pages",
      inputs: [...SOURCES, "scripts/build-pages.mjs"],
      stamp: "dist/apps/web/.next/.built",
      program: "node",
      args: ["scripts/build-pages.mjs"],
    },
    first,
  );
}

export async function build() {
  await buildServer();
  await buildPages();
}

/**
 * Loads a module of the app's, from source or compiled. As its path is a value, the type checker of
 * these scripts stays out of the app, which has its own.
 * @param {string} path
 */
export const load = (path) => import(pathToFileURL(join(ROOT, path)).href);
