// Shared by a clone and the built package. It uses only Node, so that --help need not wait for a build.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

const HELP = `Nightkeeper ${version}: a game-master companion for board-game nights

Usage: nightkeeper [command] [options]

  start                       Serve, and print the address for phones (the default)
  backup [PATH] [--force]     Write the whole site to one file, named or in a folder
  restore FILE [--force]      Load a backup, with the server stopped
  admin accounts              List the accounts
  admin reset-password NAME   Give an account a new password
  sim GAME [options]          Play games between bots; see sim --help

  --port NUMBER               The port to serve on (3000)
  --data-dir FOLDER           Where the embedded database and its backups are kept
  --open                      Open Nightkeeper in a browser once it is ready
  --version, --help

In a clone, options follow two dashes: npm start -- --port 8080
The settings PORT, HOST, DATA_DIR, DATABASE_URL, PUBLIC_URL and TRUST_PROXY are environment variables,
described in ${fileURLToPath(new URL("../docs/self-hosting.md", import.meta.url))}`;

const COMMANDS = ["backup", "restore", "admin", "sim"];

const OPTIONS = /** @type {const} */ ({
  port: { type: "string" },
  "data-dir": { type: "string" },
  open: { type: "boolean" },
  dev: { type: "boolean" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
});

/** @type {(text: string, code: number) => never} */
export const exitWith = (text, code) => {
  (code === 0 ? console.log : console.error)(text);
  process.exit(code);
};

export function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    exitWith(`Nightkeeper needs Node 20.19 or later; this is ${process.version}.`, 1);
}

/**
 * Answers --help, --version and mistakes by itself, and then does not return.
 * @param {string[]} args
 * @returns {{ command: string[] } | { start: { port?: string, dataDir?: string, open: boolean, dev: boolean } }}
 */
export function readCommandLine(args) {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const first = tokens.find((token) => token.kind === "positional");
  // A command reads its own options, wherever they were typed.
  if (first && COMMANDS.includes(first.value))
    return { command: [first.value, ...args.filter((_, index) => index !== first.index)] };
  if (values.help || first?.value === "help") exitWith(HELP, 0);
  if (values.version) exitWith(version, 0);

  const stray = tokens.find((token) => token.kind === "option" && !(token.name in OPTIONS));
  if (stray?.kind === "option") exitWith(`There is no option ${stray.rawName}. See --help.`, 1);
  if (!["", "start"].includes(positionals.join(" ")))
    exitWith(`Unknown command: ${positionals.join(" ")}. See --help.`, 1);
  /** @type {(name: string, needs: string) => string | undefined} */
  const text = (name, needs) => {
    const value = values[name];
    if (value === undefined || (typeof value === "string" && /^(?!--)./.test(value))) return value;
    return exitWith(`--${name} needs ${needs}.`, 1);
  };
  const [port, dataDir] = [text("port", "a number"), text("data-dir", "a folder")];
  return {
    start: { ...(port && { port }), ...(dataDir && { dataDir }), open: !!values.open, dev: !!values.dev },
  };
}

/** For the installed command, which npx or a global install may have started. */
export function actAsInstalled() {
  // npx passes its own arguments down, and they would confuse the npx that installs the packages.
  for (const name of ["npm_config_package", "npm_config_call"]) delete process.env[name];
  process.env.INIT_CWD = process.cwd();
  // npx passes a signal only as far as its shell, so the end of that shell stands for one.
  const { ppid } = process;
  if (process.env.npm_command === "exec")
    setInterval(() => process.ppid === ppid || process.kill(process.pid, "SIGTERM"), 500).unref();
}
