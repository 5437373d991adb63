import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../voice", import.meta.url));

/**
 * Runs `voice/NAME.py` on JSON, in an environment of its own with what `voice/NAME.txt` lists. Returns what it prints.
 * @type {(name: "speak" | "listen", input: unknown) => string}
 */
export const runPython = (name, input) => {
  const environment = join(FOLDER, `.${name}`);
  const python = join(environment, "bin", "python");
  /** @type {import("node:child_process").ExecFileSyncOptions} */
  const toStderr = { stdio: ["ignore", 2, 2] };
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", environment], toStderr);
  execFileSync(
    python,
    ["-m", "pip", "install", "--quiet", "--requirement", join(FOLDER, `${name}.txt`)],
    toStderr,
  );
  return execFileSync(python, [join(FOLDER, `${name}.py`)], {
    input: JSON.stringify(input),
    encoding: "utf8",
    stdio: ["pipe", "pipe", "inherit"],
  });
};
