import { Bookkeeper } from "./support/bookkeeper";
import { Facilitator } from "./support/facilitator";
import { expect, test } from "./support/test";
import { fakeVoice, said } from "./support/voice";
import { open, tap } from "./support/words";

test("players keep their own money on their phones, and a television follows into the next match", async ({
  page,
  newDevice,
}) => {
  const [host, ari, bo, tv] = [page, await newDevice(), await newDevice(), await newDevice()].map(
    (device) => new Bookkeeper(device),
  );
  const everyoneHas = (...totals: number[]) =>
    Promise.all([host, ari, tv].map((one) => one.totalsAre(...totals)));
  await host.setUp(["Ari", "Bo"]);
  await host.start();
  const code = await host.shareCode();
  await ari.takeName(code, "Ari");
  await tv.mirror(code.toLowerCase());

  await test.step("a name is taken once, and the host can free it", async () => {
    await open(bo.page, `/join/${code}`);
    await bo.page.getByRole("button", { name: "Ari" }).click({ force: true });
    await expect(bo.alert).toHaveText(bo.t("refusals.nameLinked"));
    await tap(bo.page.getByRole("button", { name: "Bo" }));
    await host.press("companion.share.title");
    await host.press("companion.share.freeName", { name: "Bo" });
    await host.press("companion.share.free", {}, host.dialog);
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await host.press("common.close");
    await tap(bo.page.getByRole("button", { name: "Bo" }));
  });

  await test.step("an entry applies at once, says whose it is, and leaves the host's open sheet alone", async () => {
    await host.verbOf("Bo", "bury");
    await host.answer("Ari");
    await ari.bury(18);
    await expect(
      page.getByRole("status").filter({ hasText: "Ari buried a corpse for 18F · on Ari’s phone" }),
    ).toHaveCount(1);
    await host.pick(/^8F/);
    await everyoneHas(37, 19);
  });

  await test.step("the host's sheet tells of the same player's entry, and their phone of the host's Undo", async () => {
    await host.verbOf("Bo", "bury");
    await bo.bury(4);
    await expect(host.dialog).toContainText("Just entered: Bo buried a corpse for 4F");
    await host.press("common.close");
    await tap(page.getByRole("button", { name: /^Undo/ }));
    await bo.reads("The host took this back: Bo buried a corpse for 4F");
    await everyoneHas(37, 19);
  });

  await test.step("a player undoes their own entry past the host's, and the host undoes that", async () => {
    await tap(ari.page.getByRole("button", { name: "Undo: Ari buried a corpse for 18F" }));
    await everyoneHas(19, 19);
    await tap(page.getByRole("button", { name: /^Undo/ }));
    await everyoneHas(37, 19);
  });

  await test.step("a request that cannot arrive says so, and never lands later", async () => {
    const ledger = page.url();
    await open(page, "/");
    await ari.verbs("launder");
    await ari.answer("Buy 1 check");
    await expect(ari.alert).toHaveText(ari.t("refusals.didNotArrive"));
    await open(page, ledger);
    await bo.build("baron");
    await expect(page.getByRole("img", { name: "1 check", exact: true })).toHaveCount(2);
    await ari.pick("Buy 1 check");
    await expect(page.getByRole("img", { name: "2 checks", exact: true })).toHaveCount(1);
  });

  await host.stop();
  await host.scores();
  await expect(tv.headline).toHaveText("Ari wins");
  await host.press("common.rematch");
  await everyoneHas(15, 15);
  await ari.bury(4);
  await everyoneHas(19, 15);

  await test.step("the code goes on to another game, and a phone finds its way back from home", async () => {
    await host.stop();
    await host.scores();
    const narrator = new Facilitator(page);
    await narrator.setUp(["Ari", "Bo", "Cho"]);
    await narrator.start();
    for (const { headline } of [tv, ari]) await expect(headline).toHaveText("Who is the police?");
    await open(ari.page, "/");
    await tap(ari.page.getByRole("link", { name: `Back to table ${code}` }));
    await ari.reads("Ari: no point cards");
  });
  // The match is filed within a couple of seconds.
  await expect(async () => {
    await open(ari.page, "/history");
    await expect(ari.page.locator("main").getByRole("link", { name: /Ari/ })).toHaveCount(2, {
      timeout: 2000,
    });
  }).toPass({ timeout: 20_000 });
});

test("a player sees their own point cards, and a television mirrors the night with one voice", async ({
  page,
  newDevice,
}) => {
  const [host, bo, tv] = [page, await newDevice(), await newDevice()].map(
    (device) => new Facilitator(device),
  );
  for (const device of [host, bo, tv]) await fakeVoice(device.page);
  const spokenBy = async ({ page }) => (await said(page)).map(({ text }) => text);
  await host.setUp();
  await host.press("lastNightCompanion.setup.points.app");
  await host.start();
  const code = await host.shareCode();
  await bo.takeName(code, "Bo");
  await tv.mirror(code);
  await host.quickCase("Ari", "Dan", "Dan", "Bo");
  await tv.reads(tv.t("lastNight.verdicts.solved"));
  expect(await spokenBy(tv)).toEqual([]);

  await bo.press("lastNightCompanion.own.look");
  const secret = bo.page.getByRole("img", { name: /^Point card,/ });
  await tap(bo.page.getByRole("button", { name: /Hold to see/ }));
  await expect(secret).toHaveCount(0);
  await bo.page.mouse.down();
  await expect(secret).toHaveCount(1);
  await bo.page.mouse.up();
  await host.press("common.undo");
  await expect(host.alert).toHaveText(/Something hidden has been seen since/);

  await tv.press("joined.voice.offer");
  await tv.button("joined.voice.here").waitFor();
  await host.namePolice("Cho");
  await host.closeEyes();
  for (const { dark } of [tv, bo]) await expect(dark).toBeVisible();
  await expect.poll(() => spokenBy(tv)).toContain("Evidence up.");
  await host.pause();
  await tv.reads(tv.t("joined.paused"));
  expect([await spokenBy(host), await spokenBy(bo)].flat()).not.toContain("Evidence up.");

  await test.step("when the television is switched off, the host's phone speaks again", async () => {
    await tv.page.close();
    await expect(async () => {
      await host.press("narrator.repeatInFull");
      expect((await spokenBy(host)).at(-1)).toMatch(/^(Police, keep|Culprit, open)/);
    }).toPass({ timeout: 20_000, intervals: [1000] });
  });
});

test("real point cards that are entered on a phone stay face down until the winner is revealed", async ({
  page,
  newDevice,
}) => {
  const [host, bo] = [page, await newDevice()].map((device) => new Facilitator(device));
  await host.setUp();
  await host.start();
  await bo.takeName(await host.shareCode(), "Bo");
  await host.quickCase("Ari", "Dan", "Dan", "Bo");
  await tap(bo.page.getByRole("button", { name: "−1" }));
  await host.reads("Bo entered a point card on their phone");
  await host.press("common.undo");
  await bo.reads(bo.t("lastNightCompanion.own.takenBack"));
  await tap(bo.page.getByRole("button", { name: "+3" }));
  await bo.button("lastNightCompanion.own.correct").waitFor();

  await host.stop();
  await host.enterPoints({ Ari: ["+2"] });
  await expect(page.locator("main").getByRole("button", { pressed: true })).toHaveText(["+2"]);
  await host.press("lastNightCompanion.points.reveal");
  await expect(bo.headline).toHaveText("Bo wins");

  await test.step("the latest word on a card stands, whoever says it", async () => {
    await host.press("common.undo");
    await bo.press("lastNightCompanion.own.correct");
    await tap(bo.page.getByRole("button", { name: "−2" }));
    await host.button("lastNightCompanion.points.onPhone").waitFor();
    await host.press("lastNightCompanion.points.reveal");
    await expect(bo.headline).toHaveText("Ari wins");
    await host.press("common.undo");
    await host.enterPoints({ Bo: ["+3"] });
    await host.press("lastNightCompanion.points.reveal");
    await expect(bo.headline).toHaveText("Bo wins");
  });
});
