import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** For routes that the build renders once. An installed app does not have these packages. */
export const readFromPackage = (path: string): Promise<Buffer> =>
  readFile(join(/* turbopackIgnore: true */ process.cwd(), "node_modules", path));
