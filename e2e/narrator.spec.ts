import { readFileSync } from "node:fs";
import { Facilitator, NAMES } from "./support/facilitator";
import { expect, test } from "./support/test";
import { fakeVoice, heard, listen, said, withClockStopped } from "./support/voice";
import { open, tap } from "./support/words";

test("five friends play a whole match to its winner, through a reload and a server restart", async ({
  page,
  server,
  newDevice,
}) => {
  await page.clock.install();
  await fakeVoice(page);
  const table = new Facilitator(page);
  /** What was said from one cue on, each with the milliseconds until the next. */
  const cuesFrom = async (first: string, count: number) => {
    const all = await said(page);
    const from = all.findLastIndex(({ text }) => text === first);
    return all
      .slice(from, from + count)
      .map(({ text, at }, i) => [text, i < count - 1 ? all[from + i + 1].at - at : null]);
  };
  await table.setUp();
  await expect(page.getByText("Cards for 5 players")).toBeVisible();
  await table.start();

  await test.step("case 1: the cues come in order and on time, and the culprit turns themselves in", async () => {
    await table.namePolice("Ari");
    await withClockStopped(page, () => table.night());
    // Each gap is the time left for the sentence, and then its wait.
    expect(await cuesFrom("Everyone, close your eyes.", 6)).toEqual([
      ["Everyone, close your eyes.", 2218 + 2000],
      ["Police, keep your eyes shut, and turn the missing evidence face up.", 5006 + 5000],
      ["Culprit, open your eyes, and look at the evidence.", 3850 + 5000],
      ["Culprit, close your eyes.", 2150 + 2000],
      ["Police, turn the evidence face down again.", 3306 + 5000 + 1100],
      ["Everyone, open your eyes.", null],
    ]);

    await table.at("draft.headline");
    await withClockStopped(page, async () => {
      await table.press("lastNightCompanion.draft.done");
      await expect(page.getByRole("timer")).toHaveText("1:30");
      await page.clock.runFor(98_000);
    });
    expect(await cuesFrom("Thirty seconds left.", 3)).toEqual([
      ["Thirty seconds left.", 20_000],
      ["Ten seconds left.", 10_000 + 1100],
      ["Time is up.", null],
    ]);

    await table.at("culpritMove.headline");
    await withClockStopped(page, () => table.night());
    expect(await cuesFrom("Police, keep your eyes shut, and spread the pile face up.", 5)).toEqual([
      ["Police, keep your eyes shut, and spread the pile face up.", 4326 + 10_000],
      ["Culprit, open your eyes, and move the token.", 3442 + 7000],
      ["Five seconds.", 5000],
      ["Culprit, close your eyes.", 2150 + 2000 + 1100],
      ["Everyone, open your eyes.", null],
    ]);

    await expect(page.getByRole("button", { name: /^\d kill cards?, Keep/ })).toHaveText([
      ...["Bo", "Cho", "Dan", "Eun", "Ari"],
    ]);
    await table.count(2, "killPlus");
    await expect(table.headline).toHaveText("Dan is marked");
    expect((await said(page)).map(({ text }) => text)).toContain("Dan is marked.");
    await table.reveal("Dan", "culprit");
    await expect(table.headline).toHaveText("The police wins");
    await table.give("Bo");
    await page.clock.runFor(60_000);
    await table.reads(table.t("lastNight.verdicts.turnedIn"));
  });

  await test.step("case 2: every witness is eliminated, across a reload and a restart", async () => {
    await table.namePolice("Ari");
    await table.night();
    await table.round(2, "keep");
    await table.reveal("Cho", "witness");

    await table.press("lastNightCompanion.draft.done");
    await table.at("testimony.headline");
    await page.clock.runFor(50_000);
    await page.reload();
    await table.at("testimony.headline");
    await expect(page.getByRole("timer")).toHaveText(/^0:[1-4]\d$/);
    await table.press("narrator.unlock");
    await expect.poll(async () => (await said(page))[0]?.text).toBe("Testimony begins.");

    await server.kill();
    await table.press("lastNightCompanion.testimony.done");
    await table.night();
    await table.count(0, "killPlus");
    await expect(table.button("companion.sync.offline", { count: 3 })).toBeVisible();
    await server.start();
    await expect(table.button("companion.sync.synced")).toBeVisible();
    await page.reload();
    await expect(table.headline).toHaveText("Bo is marked");
    await table.reveal("Bo", "witness");
    await table.round(2, "keep");
    await table.reveal("Eun", "witness");
    await expect(page.getByText("Dan takes 2 point cards off the stack.")).toBeVisible();
    await table.give("Cho");
  });

  await test.step("cases 3 to 6 empty the stack", async () => {
    for (const quick of [
      ["Bo", "Eun", "Eun", "Cho"],
      ["Cho", "Ari", "Eun", "Cho"],
      ["Eun", "Bo", "Bo", "Dan"],
    ]) {
      await table.quickCase(...quick);
    }
    await table.namePolice("Dan");
    await table.night();
    await table.round(1, "killMinus");
    await expect(table.headline).toHaveText("Nobody is marked");
    await table.accuse("Ari", 2);
    await table.tellTruth("Ari", 3);
  });

  await test.step("until there is a winner, Tonight lists the game as unfinished, and leads back to it", async () => {
    await open(page, "/tonight");
    await tap(page.getByRole("region", { name: "Not finished yet" }).getByRole("link"));
  });

  await test.step("the cards are checked, and the reveal names the tie-break", async () => {
    await table.enterPoints({
      Ari: ["+3", "+1"],
      Bo: ["−2", "+3"],
      Cho: ["+2", "+2", "0"],
      Dan: ["−2", "−1", "+3"],
      Eun: ["+1", "0"],
    });
    await table.press("lastNightCompanion.points.reveal");
    await expect(table.alert).toHaveText("The game has only 2 cards worth 3. Look at the cards again.");
    await table.enterPoints({ Dan: ["−2", "−1", "−1"] });
    await withClockStopped(page, async () => {
      await table.press("lastNightCompanion.points.reveal");
      await expect(table.headline).toHaveText("And the points say…");
      await page.clock.runFor(1000);
      await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
        /Dan.*−4$/,
      ]);
    });
    await expect(table.headline).toHaveText("Cho wins");
    await expect(page.getByText("Level on points: the most point cards decided it.")).toBeVisible();
    await expect.poll(async () => (await said(page)).at(-1)?.text).toBe("The winner is Cho.");
  });

  await test.step("a rematch keeps the seats, and the server has both matches", async () => {
    await table.press("common.rematch");
    await expect(page.locator("main button[aria-pressed]")).toHaveText(NAMES);
    await expect(table.button("companion.sync.synced")).toBeVisible();
    const elsewhere = await newDevice({
      storageState: { cookies: await page.context().cookies(), origins: [] },
    });
    await open(elsewhere, "/");
    await expect(elsewhere.getByRole("region", { name: "Finished matches" })).toContainText("won by Cho");
    await expect(elsewhere.getByRole("region", { name: "Carry on" }).getByRole("link")).toHaveCount(1);
    await open(elsewhere, "/last-night/narrator");
    await expect(
      elsewhere.getByRole("button", { name: "Last time’s list: Ari, Bo, Cho, Dan, Eun" }),
    ).toBeVisible();
  });
});

test("with no voice on the device, the Korean clips play over the masking sound", async ({ newDevice }) => {
  const lengths = JSON.parse(readFileSync("apps/web/features/narrator/clip-lengths.json", "utf8")).ko;
  const page = await newDevice({ locale: "ko-KR" });
  await page.clock.install();
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => [];
  });
  await listen(page);
  const table = new Facilitator(page, "ko");
  await table.setUp(["민수", "지영", "하늘"]);
  await table.start();
  await table.namePolice("민수");

  await withClockStopped(page, async () => {
    await table.closeEyes();
    expect((await heard(page)).filter(({ loop }) => loop)).toHaveLength(1);
    await page.clock.runFor(1100);
    for (const cue of ["closeEyes", "turnEvidenceUp", "culpritLook", "culpritClose", "turnEvidenceDown"]) {
      await expect(table.headline).toHaveText(table.t(`cues.${cue}`));
      // The encoder pads a clip by a frame or two.
      await expect
        .poll(async () => Math.abs((await heard(page)).at(-1).ms - lengths[cue] - 80))
        .toBeLessThan(81);
      expect((await heard(page)).at(-1)).toMatchObject({ state: "running", loop: false });
      expect((await heard(page)).at(-1).peak).toBeGreaterThan(0.2);
      await table.press("narrator.skip");
    }
  });
  await table.at("draft.headline");
});

test("impossible entries get a clear message and change nothing", async ({ page }) => {
  const table = new Facilitator(page);
  const seats = page.getByRole("list", { name: "Seat order" }).getByRole("listitem");
  await table.setUp(["Ari", "Bo"]);
  await table.press("lastNightCompanion.setup.start");
  await expect(table.alert).toHaveText("This game is for 3 to 6 players.");
  await table.seat([" ａRI "]);
  await expect(table.alert).toHaveText(/Someone at the table has that name/);
  await table.seat(["Cho, Dan，Eun", "<b>Fay</b>", "Gil"]);
  await expect(table.alert).toHaveText("This game is for 3 to 6 players.");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Gil");
  await table.press("companion.seats.up", { name: "Cho" });
  await expect(seats).toHaveText(["1Ari", "2Cho", "3Bo", "4Dan", "5Eun", "6<b>Fay</b>"]);

  await tap(page.getByText("Rule options"));
  await table.toggle("lastNight.options.everyCardWorthOne");
  await table.reads("Point cards: any 12, since each is worth 1.");
  await table.toggle("lastNight.options.accuseAfterReveal");
  const warning = page.getByText(table.t("lastNight.options.revealWithThree"));
  await expect(warning).toHaveCount(0);
  for (const name of ["Ari", "Bo", "Cho"]) await table.press("companion.seats.remove", { name });
  await expect(warning).toBeVisible();
});

test("cards drawn by the app show only while held, undo stops at a peek, and players come and go", async ({
  page,
}) => {
  await page.clock.install();
  const table = new Facilitator(page);
  await table.setUp();
  await table.press("lastNightCompanion.setup.points.app");
  await table.start();
  await table.quickCase("Ari", "Dan", "Dan", "Bo");
  await table.press("common.undo");
  await table.give("Cho");
  await table.at("roles.headline");

  await table.press("lastNightCompanion.peek.title", {}, page.locator("main"));
  await tap(table.dialog.getByRole("button", { name: /^Cho/ }));
  await expect(table.dialog).toContainText("Pass the device to Cho");
  await table.press("lastNightCompanion.peek.iAm", { name: "Cho" });
  const secret = page.getByRole("img", { name: /^Point card,/ });
  await table.dialog.getByRole("button", { name: /Hold to see/ }).hover();
  await expect(secret).toHaveCount(0);
  await page.mouse.down();
  const value = await secret.getAttribute("aria-label");
  await page.mouse.up();
  await expect(secret).toHaveCount(0);
  await table.press("common.close");
  await table.press("common.undo");
  await expect(table.alert).toHaveText(/Something hidden has been seen since/);

  await table.press("lastNightCompanion.reseat.title");
  await table.press("companion.seats.remove", { name: "Cho" });
  await table.seat(["Fay"]);
  await table.press("lastNightCompanion.reseat.save");
  await expect(page.locator("main").getByText("Fay")).toBeVisible();
  await table.press("companion.stop.action");
  await table.press("lastNightCompanion.points.reveal");
  await table.press("common.showAll");
  await expect(page.getByRole("listitem").filter({ hasText: "Cho" }).getByRole("img")).toHaveAccessibleName(
    value,
  );
  await expect(page.getByText("The match was stopped early.")).toBeVisible();
});

test("a double tap makes one entry, and the keys drive the screen", async ({ page }) => {
  await page.clock.install();
  const table = new Facilitator(page);
  await table.setUp();
  await table.start();
  await table.namePolice("Ari");
  await table.press("lastNightCompanion.alreadyDone");
  await table.button("lastNightCompanion.draft.done").dblclick();
  await table.at("testimony.headline");
  await page.keyboard.press("ArrowLeft");
  await table.at("draft.headline");
  // A step that was gone back to waits.
  await page.clock.runFor(200_000);
  await table.at("draft.headline");
  await page.keyboard.press("Space");
  await table.at("testimony.headline");
  await page.keyboard.press("ArrowRight");
  await table.at("culpritMove.headline");
});

test("the introduction takes about 90 seconds and leads into the first case", async ({ page }) => {
  await page.clock.install();
  await fakeVoice(page);
  const table = new Facilitator(page);
  await table.setUp();
  await table.toggle("lastNightCompanion.setup.introduce");
  await withClockStopped(page, async () => {
    await table.press("lastNightCompanion.setup.start");
    await expect(table.headline).toHaveText(table.t("cues.introCity"));
    await page.clock.runFor(80_000);
    await expect(table.button("lastNightCompanion.skipIntroduction")).toBeVisible();
    await page.clock.runFor(20_000);
    await table.at("roles.headline");
  });
});
