import type { Page } from "@playwright/test";
import rendered from "../voice/rendered-clips.json" with { type: "json" };
import { Bookkeeper } from "./support/bookkeeper";
import { Facilitator } from "./support/facilitator";
import { expect, test } from "./support/test";
import { fakeVoice, heard, listen, said, setHidden, withClockStopped } from "./support/voice";
import { open, tap } from "./support/words";

async function toCulpritMove(page: Page, prepare?: (table: Facilitator) => Promise<void>) {
  await page.clock.install();
  const table = new Facilitator(page);
  await table.setUp();
  await prepare?.(table);
  await table.start();
  await table.namePolice("Ari");
  await table.press("lastNightCompanion.alreadyDone");
  await table.testify();
  return table;
}

const WINDOW = "Culprit, open your eyes, and move the token.";
const TO_WINDOW_MS = 1100 + 2218 + 2000 + 4326 + 10_000;
const WINDOW_MS = 3442 + 12_000;

for (const events of ["neverEnds", "endsTwice", "fails", "silent"] as const) {
  test(`with a voice that ${events}, the culprit's window keeps its length`, async ({ page }) => {
    await fakeVoice(page, { events });
    await listen(page);
    const table = await toCulpritMove(page);
    await withClockStopped(page, async () => {
      await table.closeEyes();
      await page.clock.runFor(TO_WINDOW_MS);
      await expect(table.headline).toHaveText(WINDOW);
      await page.clock.runFor(WINDOW_MS - 1);
      await expect(table.headline).toHaveText("Five seconds.");
      await page.clock.runFor(1);
      await expect(table.headline).toHaveText("Culprit, close your eyes.");
    });
    const usesClips = async () => (await heard(page)).some(({ loop }) => !loop);
    await expect.poll(usesClips).toBe(events === "fails" || events === "silent");
  });
}

test("a night interrupted by a hidden tab repeats its cue, and nothing fires in a burst", async ({
  page,
}) => {
  await fakeVoice(page);
  const table = await toCulpritMove(page);
  await withClockStopped(page, async () => {
    await table.closeEyes();
    await page.clock.runFor(TO_WINDOW_MS + 5000);
    await setHidden(page, true);
    await page.clock.runFor(300_000);
    await setHidden(page, false);
    expect((await said(page)).slice(-2).map(({ text }) => text)).toEqual([WINDOW, WINDOW]);
    await expect(page.getByRole("timer")).toHaveText("0:12");
  });
});

test("option culprit signals: a tap anywhere ends the window", async ({ page }) => {
  const table = await toCulpritMove(page, async (table) => {
    await tap(page.getByText("Rule options"));
    await table.toggle("lastNightCompanion.setup.culpritSignals");
  });
  await withClockStopped(page, async () => {
    await table.closeEyes();
    await page.clock.runFor(TO_WINDOW_MS + 20_000);
    await expect(table.headline).toHaveText(table.t("cues.culpritSignal"));
    await page.mouse.click(180, 715);
    await expect(table.headline).toHaveText("Culprit, close your eyes.");
  });
});

const VOICE_LISTS = [
  ["says ko_KR", { lang: "ko_KR" }, "voice"],
  ["fills after 2 seconds", { lang: "ko-KR", listFillsAfterMs: 2000 }, "voice"],
  ["holds only English", { lang: "en-US" }, "clips"],
  ["is missing, as inside a chat app", null, "clips"],
] as const;

for (const [name, quirks, speaker] of VOICE_LISTS) {
  test(`when the list of voices ${name}, the sound check uses the ${speaker}`, async ({ newDevice }) => {
    const page = await newDevice({ locale: "ko-KR" });
    await page.clock.install();
    await listen(page);
    if (quirks) await fakeVoice(page, quirks);
    else
      await page.addInitScript(() => delete window.speechSynthesis && delete window.SpeechSynthesisUtterance);
    const table = new Facilitator(page, "ko");
    await table.setUp([]);
    await page.clock.runFor(1000);
    await table.press("narrator.soundCheck");
    await expect
      .poll(async () => [(await said(page))?.length ?? 0, (await heard(page)).length])
      .toEqual(speaker === "voice" ? [1, 0] : [0, 1]);
    if (speaker === "clips")
      await expect(page.getByRole("status").filter({ hasText: "내장 음성" })).toContainText("Chrome");
  });
}

test("every bundled clip decodes to speech at the same level, with no silence to wait through", async ({
  page,
}) => {
  await open(page, "/credits");
  const files = Object.entries(rendered).flatMap(([locale, { clips }]) =>
    Object.keys(clips).map((id) => `/clips/${locale}/${id}.mp3`),
  );
  const faults = await page.evaluate(async (urls) => {
    const context = new OfflineAudioContext(1, 1, 16_000);
    const check = async (url) => {
      const samples = (await context.decodeAudioData(await (await fetch(url)).arrayBuffer())).getChannelData(
        0,
      );
      const level = Math.sqrt(samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length);
      const quietMs = samples.findIndex((sample) => Math.abs(sample) > 0.01) / 16;
      return level > 0.07 && level < 0.15 && quietMs < 250 ? [] : `${url}: ${level} after ${quietMs} ms`;
    };
    return (await Promise.all(urls.map(check))).flat();
  }, files);
  expect([faults, files.length > 400]).toEqual([[], true]);
});

test("the wake lock is asked for at the start and on each return", async ({ page, server }) => {
  await page.addInitScript(() => {
    window.locks = [];
    const request = WakeLock.prototype.request;
    WakeLock.prototype.request = function (type) {
      window.locks.push(request.call(this, type));
      return window.locks.at(-1);
    };
  });
  const table = new Facilitator(page);
  await table.setUp(undefined, server.secureUrl);
  await table.start();
  await expect.poll(() => page.evaluate(() => window.locks.length)).toBeGreaterThan(0);
  await setHidden(page, true);
  const before = await page.evaluate(
    async () => (await Promise.allSettled(window.locks.map(async (lock) => (await lock).release()))).length,
  );
  await setHidden(page, false);
  await expect.poll(() => page.evaluate(() => window.locks.length)).toBeGreaterThan(before);
});

test("on plain HTTP, which has no wake lock, a silent video keeps the screen on", async ({ page }) => {
  await page.addInitScript(() => {
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
      window.video = this;
      return play.call(this);
    };
  });
  const table = new Facilitator(page);
  await table.setUp();
  await table.start();
  expect(await page.evaluate(() => [isSecureContext, "wakeLock" in navigator])).toEqual([false, false]);
  await expect.poll(() => page.evaluate(() => window.video?.paused)).toBe(false);
});

test("the ledger announces the time of day, and its turn timer runs from the last entry", async ({
  page,
}) => {
  await page.clock.install();
  await fakeVoice(page);
  const table = new Bookkeeper(page);
  const texts = async () => (await said(page)).map(({ text }) => text);
  await table.setUpGuided(["Ari", "Bo"]);
  await table.toggle("ledger.pace.announce");
  await table.step("Turn timer", 4, page.locator("main"));
  await table.start();
  await expect.poll(texts).toEqual([table.t("cues.evening")]);
  await withClockStopped(page, async () => {
    await table.press("ledger.toNight");
    await expect(page.getByRole("timer")).toHaveText("1:00");
    await page.clock.runFor(50_000);
    await table.verbs("pass");
    await expect(page.getByRole("timer")).toHaveText("1:00");
    await page.clock.runFor(59_000);
    expect(await texts()).toEqual(["evening", "night"].map((cue) => table.t(`cues.${cue}`)));
    await page.clock.runFor(1000);
    expect((await texts()).at(-1)).toBe(table.t("cues.timeUp"));
  });
});
