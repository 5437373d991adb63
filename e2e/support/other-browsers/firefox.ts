import { join } from "node:path";
import { type Driver, findProgram, type Launch, PHONE } from "./driver";

/** Firefox's own calls home. The proxy would refuse them, and this saves it the trying. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export async function launchFirefox({ proxy, home, atEnd }: Launch): Promise<Driver> {
  // Every worker loads every spec, and only this test should wait for the library.
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr"),
    userDataDir: join(home, "profile"),
    // A release build ignores the address for remote settings without the last.
    env: { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...QUIET,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxy,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxy,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "intl.accept_languages": "en",
      "ui.prefersReducedMotion": 1,
      "ui.useOverlayScrollbars": 1,
      // Spare processes for pages that will never be opened.
      "dom.ipc.processPrelaunch.enabled": false,
    },
  });
  atEnd(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(PHONE);
  return {
    goto: (url) => page.goto(url),
    // Only the caller knows what its expression gives.
    evaluate: <Result>(expression: string) => page.evaluate(expression) as Promise<Result>,
    pressAt: (x, y) => page.mouse.move(x, y).then(() => page.mouse.down()),
    release: () => page.mouse.up(),
    enter: (text) => page.keyboard.type(`${text}\n`),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}
