import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run } from "./workspace.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap(
    (folder) => (folder ? [join(folder, "Google", "Chrome", "Application", "chrome.exe")] : []),
  ),
];

/** @type {(names: string[]) => string[]} */
const onPath = (names) =>
  (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** Chromium without its windows and toolbars, which cost 2 CPU-seconds for each device in a test, against 0.2. */
export const findHeadlessShell = () => onPath(["chromium-headless-shell"]).find(existsSync);

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const { chromium } = await import("@playwright/test");
  return [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export async function ensureBrowser() {
  const present = process.env.CHROME_PATH ?? (await findBrowser());
  if (present) return present;

  console.log("Installing Chromium");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    await run("apt-get", ["update", "-qq"]);
    await run("apt-get", ["install", "-y", "-qq", "chromium"]);
  }
  if (!(await findBrowser())) await run("playwright", ["install", "--no-shell", "chromium"]);
  return (
    (await findBrowser()) ??
    fail("Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH.")
  );
}
