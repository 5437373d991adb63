import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestFixture } from "@playwright/test";
import type { Server } from "../server";
import { test as base, expect } from "../test";
import { type Driver, findProgram, type Launch } from "./driver";
import { openFence } from "./fence";
import { launchFirefox } from "./firefox";
import { Phone } from "./phone";
import { launchWebKit } from "./webkit";

type Fixture = TestFixture<Phone, { server: Server }>;

const PLANTED = "A planted fault";

/** A fixture: a page in another browser. The test fails if that page throws. */
function phoneWith(name: string, launch: (how: Launch) => Promise<Driver>, programs: string[]): Fixture {
  return async ({ server }, use, info) => {
    const missing = programs.filter((program) => !findProgram(program));
    if (process.env.CI) expect(missing, "programs that CI must install").toEqual([]);
    info.skip(missing.length > 0, `Not installed: ${missing.join(", ")}`);

    const faults: string[] = [];
    const fence = await openFence(server.plainUrl, (fault) => faults.push(fault));
    const home = mkdtempSync(join(tmpdir(), "nightkeeper-browser-"));
    const undo: (() => unknown)[] = [fence.close, () => rmSync(home, { recursive: true, maxRetries: 5 })];
    try {
      const driver = await launch({ proxy: fence.port, home, atEnd: (step) => undo.unshift(step) });
      const phone = new Phone(name, driver, server.plainUrl);
      await use(phone);
      if (info.status === "skipped") return;
      if (info.status !== "passed") {
        writeFileSync(info.outputPath(`${name}.png`), await driver.screenshot());
        return expect(faults, `faults in ${name}`).toEqual([]);
      }
      // Without this, a page that could not report would pass.
      await phone.run((text) => reportError(new Error(text)), PLANTED);
      await expect.poll(() => faults, `faults in ${name}`).toEqual([expect.stringContaining(PLANTED)]);
    } finally {
      for (const step of undo) await step();
    }
  };
}

export const test = base.extend<{ webKit: Phone; firefox: Phone }>({
  webKit: phoneWith("WebKit", launchWebKit, ["WebKitWebDriver", "Xvfb"]),
  firefox: phoneWith("Firefox", launchFirefox, ["firefox-esr"]),
});
