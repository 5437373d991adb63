import { StartupError } from "@nightkeeper/db";
import { oneOf, UsageError } from "./usage";

const COMMANDS = {
  sim: async () => (await import("./sim/command")).sim,
  backup: async () => (await import("./data")).backup,
  restore: async () => (await import("./data")).restore,
  admin: async () => (await import("./data")).admin,
};

export async function main([name, ...args]: string[]): Promise<void> {
  try {
    const command =
      await COMMANDS[oneOf("The command", name, Object.keys(COMMANDS) as (keyof typeof COMMANDS)[])]();
    await command(args);
  } catch (error) {
    const badFlag =
      error instanceof TypeError && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    // Node's own message goes on about arguments that start with a dash.
    if (badFlag) console.error(`${error.message.split(/\.\s/)[0]}. See ${name} --help.`);
    else console.error(error instanceof UsageError || error instanceof StartupError ? error.message : error);
    process.exitCode = 1;
  }
}
