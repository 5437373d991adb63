import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  timeout: 300_000,
  expect: { timeout: 20_000 },
  // With one for each of two cores, a quarter of their time went in waiting on the games' real timers.
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  use: {
    locale: "en-US",
    timezoneId: "Asia/Seoul",
    viewport: { width: 360, height: 740 },
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.HEADLESS_SHELL_PATH ?? process.env.CHROME_PATH,
      // localhost counts as secure, which would hide all that a home network's plain HTTP lacks.
      args: [
        "--host-resolver-rules=MAP *.test 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
        // A page lives for seconds, too few to repay optimising most of its code: 7% of a renderer's CPU time.
        "--js-flags=--no-turbofan --invocation-count-for-maglev=5000",
      ],
    },
  },
});
