import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { operate } from "@nightkeeper/api/operations";
import { readSettings, type Settings } from "@nightkeeper/api/settings";
import { restoreBackup } from "@nightkeeper/db";
import { ProgressLine } from "./progress-line";
import { oneOf, UsageError } from "./usage";

const FLAGS = {
  force: { type: "boolean" },
  "data-dir": { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

/** npm runs scripts in the project's root; INIT_CWD is where the command was typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

/** Null when help was asked for, and has been printed. */
function read(
  args: string[],
  usage: string,
  least: number,
  most: number,
): { words: string[]; force: boolean; settings: Settings } | null {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (values.help) console.log(usage);
  else if (positionals.length < least || positionals.length > most) throw new UsageError(usage);
  if (values.help) return null;
  const settings = readSettings(process.env, { dataDir: values["data-dir"] });
  return { words: positionals, force: values.force ?? false, settings };
}

export async function backup(args: string[]): Promise<void> {
  const given = read(args, "Usage: backup [FILE or FOLDER] [--force] [--data-dir FOLDER]", 0, 1);
  if (!given) return;
  const path = typedPath(given.words[0] ?? ".");
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const isFolder =
    /[/\\]$/.test(given.words.join()) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(path, `nightkeeper-${stamp}.nkbackup`) : path;
  if (existsSync(file) && !given.force) throw new UsageError(`${file} exists. Add --force to replace it.`);
  const line = new ProgressLine("Backing up");
  const told = operate(given.settings, { type: "backup", file }, (done, total) => line.show(done, total));
  console.log(await told.finally(() => line.clear()));
}

export async function restore(args: string[]): Promise<void> {
  const given = read(args, "Usage: restore FILE [--force] [--data-dir FOLDER]", 1, 1);
  if (!given) return;
  const rows = await restoreBackup(given.settings, typedPath(given.words.join()), given.force, (folder) =>
    console.log(`The database that was there is kept in ${folder}`),
  );
  console.log(`Restored ${rows} rows.`);
}

export async function admin(args: string[]): Promise<void> {
  const given = read(args, "Usage: admin accounts\n       admin reset-password NAME", 1, 9);
  if (!given) return;
  const [type, ...name] = given.words;
  console.log(
    await operate(given.settings, {
      type: oneOf("The admin command", type, ["accounts", "reset-password"]),
      name: name.join(" "),
    }),
  );
}
