import { Bookkeeper } from "./support/bookkeeper";
import { Facilitator, NAMES } from "./support/facilitator";
import { expect, test } from "./support/test";
import { fakeVoice, said, withClockStopped } from "./support/voice";
import { open, tap } from "./support/words";

// What a host is promised, with default settings. The page counts every press that reaches it.

const AT_MOST = { round: 5, caseToCase: 6, eyesClosedMs: 22_000 };
const LEAST_FOR_THE_CULPRIT_MS = 7000;

async function countingTaps(page) {
  let taps = 0;
  await page.exposeFunction("tapped", () => taps++);
  await page.addInitScript(() => addEventListener("pointerdown", () => window.tapped(), true));
  return async (action: () => Promise<unknown>) => {
    const before = taps;
    await action();
    await page.evaluate(() => {});
    return taps - before;
  };
}

for (const locale of ["en", "ko"]) {
  test(`Last Night in ${locale}: five players, after the first case`, async ({ newDevice }) => {
    const page = await newDevice({ locale });
    await page.clock.install();
    await fakeVoice(page, { lang: locale });
    const tapsFor = await countingTaps(page);
    const table = new Facilitator(page, locale);
    const cue = (id: string) => table.t(`cues.${id}`);
    const reaches = (step: string) =>
      table.passTimeUntil(
        async () => (await table.headline.textContent()) === table.t(`lastNightCompanion.${step}.headline`),
      );
    /** A night with the clock stopped, which must be over in the time allowed. Gives what was said in it. */
    const timedNight = async (next: string) => {
      const before = (await said(page)).length;
      await table.closeEyes();
      await page.clock.runFor(AT_MOST.eyesClosedMs);
      await table.at(`${next}.headline`);
      const all = (await said(page)).slice(before);
      return all.slice(all.findIndex(({ text }) => text === cue("closeEyesShort"))).slice(0, 5);
    };
    await table.setUp();
    await table.start();
    await table.quickCase("Ari", "Dan", "Dan", "Bo");
    expect((await said(page)).map(({ text }) => text)).toContain(cue("dealTwo"));
    await table.namePolice("Bo");
    await table.night();

    let night: { text: string; at: number }[];
    await test.step("a table that hurries every wait", async () => {
      const taps = await tapsFor(() =>
        withClockStopped(page, async () => {
          await table.testify();
          night = await timedNight("count");
          await table.count(1, "keep");
          await table.reveal("Cho", "witness");
          await table.at("draft.headline");
        }),
      );
      expect(taps).toBe(AT_MOST.round);
      expect(night.map(({ text }) => text)).toEqual(
        ["closeEyes", "spreadPile", "culpritMove", "culpritClose", "openEyes"].map((id) => cue(`${id}Short`)),
      );
      expect(night[3].at - night[2].at).toBeGreaterThan(LEAST_FOR_THE_CULPRIT_MS);
    });

    await test.step("a table that lets the narrator lead taps only what it saw", async () => {
      const taps = await tapsFor(async () => {
        await reaches("count");
        await table.count(2, "void");
        await table.press("lastNightCompanion.accusation.holdBack");
        await table.at("draft.headline");
      });
      expect(taps).toBe(2);
    });

    await test.step("the full wording is one tap away, and the night is as long whatever went before", async () => {
      await table.press("narrator.repeatInFull");
      await expect(page.locator("[data-caption]")).toHaveText(cue("dealTwo"));
      await withClockStopped(page, async () => {
        await table.testify();
        const again = await timedNight("count");
        expect(again.map(({ at }) => at - again[0].at)).toEqual(night.map(({ at }) => at - night[0].at));
      });
      await table.count(2, "void");
    });

    await test.step("from a wrong accusation until eyes close on the next case", async () => {
      const taps = await tapsFor(async () => {
        await table.accuse("Ari", 2);
        await table.tellTruth("Eun", 3);
        await table.give("Dan");
        await table.namePolice("Cho");
        await table.passTimeUntil(() => table.dark.isVisible());
      });
      expect(taps).toBe(AT_MOST.caseToCase);
      await table.press("narrator.repeatInFull");
      await expect(table.headline).toHaveText(new RegExp(`${cue("closeEyes")}|${cue("turnEvidenceUp")}`));
    });

    await test.step("the same people start again from the home screen in two taps", async () => {
      await open(page, "/");
      const taps = await tapsFor(async () => {
        await tap(page.getByRole("link", { name: table.t("games.last-night.withCards") }));
        await tap(
          page
            .getByRole("button", { name: table.t("lastNightCompanion.setup.start") })
            .filter({ hasText: "Eun" }),
        );
        await expect(page.locator("main button[aria-pressed]")).toHaveText(NAMES);
      });
      expect(taps).toBe(2);
    });
  });
}

test("the ledger, with four players on a small phone", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 360, height: 640 } });
  const tapsFor = await countingTaps(page);
  const table = new Bookkeeper(page);
  const names = NAMES.slice(0, 4);
  const fitsOneScreen = (box) => box.evaluate((element) => element.scrollHeight <= element.clientHeight);
  await table.setUp(names);
  await table.start();
  expect(await fitsOneScreen(page.locator("html"))).toBe(true);

  const taps = {
    ownAnnex: await tapsFor(async () => {
      await table.verbOf("Cho", "bury");
      await table.pick(/^26F/);
    }),
    rivalsAnnex: await tapsFor(async () => {
      await table.verbOf("Dan", "bury");
      await table.answer("Ari");
      await table.pick(/^12F/);
    }),
    exchange: await tapsFor(async () => {
      await table.verbOf("Cho", "launder");
      await table.pick("Buy 2 checks");
    }),
  };
  expect(taps).toEqual({ ownAnnex: 2, rivalsAnnex: 3, exchange: 2 });
  await table.totalsAre(21, 15, 41, 21);

  await table.morning(() => table.step("Cards in hand of Bo", 1));
  await table.verbOf("Bo", "build");
  await table.pick("Baron");
  await table.totalsAre(20, 17, 40, 20);
  const morning = () =>
    table.morning(async () => expect(await fitsOneScreen(table.dialog.locator("> [tabindex]"))).toBe(true));
  expect(await tapsFor(morning)).toBe(2);
  await table.totalsAre(19, 15, 39, 19);

  await open(page, "/");
  const again = await tapsFor(async () => {
    await tap(page.getByRole("link", { name: table.t("games.bloody-inn.withCards") }));
    await tap(page.getByRole("button", { name: `Open the inn with ${names.join(", ")}` }));
    await table.totalsAre(15, 15, 15, 15);
  });
  expect(again).toBe(2);
});

test("on the smallest phone, an accusation of six players needs no scrolling", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 320, height: 568 } });
  const table = new Facilitator(page);
  const uncovered = (targets) =>
    targets.evaluateAll((all) =>
      all.map((element) => {
        const { left, width, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          element.contains(document.elementFromPoint(left + width / 2, y)),
        );
      }),
    );
  await table.setUp([...NAMES, "Fay"]);
  await table.start();
  await table.namePolice("Ari");
  await table.press("lastNightCompanion.alreadyDone");
  await table.testify();
  await table.press("lastNightCompanion.alreadyDone");
  await expect
    .poll(() => uncovered(page.getByRole("button", { name: /kill card/ })))
    .toEqual(Array(24).fill(true));
  await table.count(2, "keep");
  await table.tapSeat("Dan");
  // Five suspects and six pieces of evidence.
  await expect.poll(() => uncovered(page.locator("main button[aria-pressed]"))).toEqual(Array(11).fill(true));
});
