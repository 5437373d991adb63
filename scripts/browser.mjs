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

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const { chromium } = await import("@playwright/test");
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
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
