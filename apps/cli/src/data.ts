import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { operate } from "@nightkeeper/api/operations";
import { readSettings } from "@nightkeeper/api/settings";
import { restoreBackup } from "@nightkeeper/db";
import { oneOf, UsageError } from "./usage";

const FLAGS = { force: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

/** npm runs scripts in the project's root; INIT_CWD is where the command was typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

/** Null when help was asked for, and has been printed. */
function read(
  args: string[],
  usage: string,
  least: number,
  most: number,
): { words: string[]; force: boolean } | null {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (values.help) console.log(usage);
  else if (positionals.length < least || positionals.length > most) throw new UsageError(usage);
  return values.help ? null : { words: positionals, force: values.force ?? false };
}

export async function backup(args: string[]): Promise<void> {
  const given = read(args, "Usage: backup [FILE or FOLDER] [--force]", 0, 1);
  if (!given) return;
  const path = typedPath(given.words[0] ?? ".");
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? join(path, `nightkeeper-${stamp}.nkbackup`)
    : path;
  if (existsSync(file) && !given.force) throw new UsageError(`${file} exists. Add --force to replace it.`);
  console.log(await operate(readSettings(process.env), { type: "backup", file }));
}

export async function restore(args: string[]): Promise<void> {
  const given = read(args, "Usage: restore FILE [--force]", 1, 1);
  if (given)
    console.log(
      `Restored ${await restoreBackup(readSettings(process.env), typedPath(given.words.join()), given.force)} rows.`,
    );
}

export async function admin(args: string[]): Promise<void> {
  const given = read(args, "Usage: admin accounts\n       admin reset-password NAME", 1, 9);
  if (!given) return;
  const [type, ...name] = given.words;
  console.log(
    await operate(readSettings(process.env), {
      type: oneOf("The admin command", type, ["accounts", "reset-password"]),
      name: name.join(" "),
    }),
  );
}
