import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { expect } from "@playwright/test";
import { freePort } from "../../../packages/db/src/testing/postgres-server";
import { type Driver, type Launch, PHONE } from "./driver";

/** Starts a program in a process group of its own, so that whatever it starts ends with it. */
function start(program: string, args: string[], env: NodeJS.ProcessEnv, atEnd: Launch["atEnd"]): Readable {
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const end = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  };
  // A worker that is given up on never reaches the end of its test.
  process.once("exit", end);
  atEnd(async () => {
    end();
    await ended;
  });
  return child.stdout.resume();
}

/** WebKitGTK, which is Safari's engine in another window. It has no headless mode, so it gets a screen in memory. */
export async function launchWebKit({ proxy, home, atEnd }: Launch): Promise<Driver> {
  // Every worker loads every spec, and only this test should wait for the library.
  const { Builder, Key } = await import("selenium-webdriver");
  const screen = start(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"],
    process.env,
    atEnd,
  );
  const [display] = await once(createInterface(screen), "line");
  // Motion is reduced, as in the other tests.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    DISPLAY: `:${display}`,
    // Otherwise GTK starts a session bus, which outlives the test.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    // With no graphics card, plain drawing is the quicker.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const port = await freePort();
  start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], env, atEnd);
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass({ intervals: [50], timeout: 20_000 });

  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", httpProxy: `127.0.0.1:${proxy}`, sslProxy: `127.0.0.1:${proxy}` },
      "webkitgtk:browserOptions": { args: ["--automation"] },
    })
    .build();
  // Its toolbar keeps the window some 450 px wide, which is about the largest iPhone.
  await browser.manage().window().setRect(PHONE);
  return {
    goto: (address) => browser.get(address),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    pressAt: (x, y) => browser.actions().move({ x, y, duration: 0 }).press().perform(),
    release: () => browser.actions().release().perform(),
    enter: (text) => browser.actions().sendKeys(text, Key.RETURN).perform(),
    async screenshot() {
      // It waits for the next paint, which a still page never makes.
      await browser.executeScript("document.body.animate({ opacity: [1, 0.99] }, 2000)");
      return Buffer.from(await browser.takeScreenshot(), "base64");
    },
  };
}
