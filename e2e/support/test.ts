import { type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";

export { expect };

type Fixtures = { server: Server; newDevice(options?: BrowserContextOptions): Promise<Page> };

/**
 * Runs in each page. The silent video that keeps a screen on, and an idle sound output, took up to a quarter
 * of a test's CPU time. Both still play: the video slowly, and the sound in larger blocks.
 */
function playCheaply() {
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    if (this instanceof HTMLVideoElement)
      Object.assign(this, { preservesPitch: false, defaultPlaybackRate: 1 / 16, playbackRate: 1 / 16 });
    return play.call(this);
  };
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super({ latencyHint: 0.1, ...options });
    }
  };
}

/** Every test has a running server, and fails if a page throws or asks another host for anything. */
export const test = base.extend<Fixtures, { sharedServer: Server }>({
  sharedServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  server: async ({ sharedServer }, use) => {
    await sharedServer.start();
    await use(sharedServer);
  },
  baseURL: ({ server }, use) => use(server.plainUrl),
  newDevice: async ({ browser, baseURL, locale }, use) => {
    const pages: Page[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, locale, ...options });
      await context.addInitScript(playCheaply);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        // One test injects an event handler, to see it blocked.
        if (/Content Security Policy/.test(message.text()) && !/event handler/.test(message.text()))
          faults.push(message.text());
      });
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1:|\w+\.test:)/.test(request.url())) faults.push(request.url());
      });
      pages.push(await context.newPage());
      return pages.at(-1) as Page;
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
  page: async ({ newDevice }, use) => use(await newDevice()),
});
