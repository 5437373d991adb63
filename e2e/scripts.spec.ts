import { readFileSync } from "node:fs";
import clips from "../apps/web/features/narrator/script-clips.json" with { type: "json" };
import { Storyteller } from "./support/storyteller";
import { expect, test } from "./support/test";
import { fakeMicrophone, fakeVoice, heard, listen, said } from "./support/voice";
import { open, tap } from "./support/words";

const AVALON_NIGHT = [
  "Everyone, close your eyes, and put one fist on the table.",
  "Forces of evil, but not Oberon, open your eyes, and see who stands with you.",
  "Forces of evil, close your eyes.",
  "Forces of evil, raise a thumb for Merlin.",
  "Oberon, raise yours too.",
  "Merlin, open your eyes, and find three of your enemies.",
  "Merlin, close your eyes. All thumbs down.",
  "Merlin and Morgana, raise a thumb for Percival.",
  "Percival, open your eyes, and look for Merlin and Morgana.",
  "Percival, close your eyes. All thumbs down.",
  "Everyone, open your eyes.",
];

const spoken = async (page) => (await heard(page)).filter(({ loop }) => !loop);
const textsSaid = async (page) => (await said(page)).map(({ text }) => text);
/** An encoder pads a clip by a few frames. */
const lasts = (ms: number) => expect.objectContaining({ ms: expect.closeTo(ms + 60, -2.3) });

test("Avalon for 7 with Percival, Morgana and Oberon, from the home screen to the history", async ({
  page,
  newDevice,
}) => {
  const television = await newDevice({ viewport: { width: 1280, height: 720 } });
  await page.clock.install();
  await fakeVoice(page, { picked: false });
  await listen(page);
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("/clips/") && fetched.push(request.url()));
  const host = new Storyteller(page);

  await open(page, "/");
  await tap(page.getByRole("link", { name: "Avalon" }));
  await host.choosePlayers(7);
  await host.pick("Morgana");
  await host.reads("Morgana needs Percival.");
  for (const role of ["Percival", "Oberon"]) await host.pick(role);
  await expect(page.locator("[data-notice]")).toHaveCount(0);
  await open(television, `/join/${await host.screenCode()}`);
  await expect(television.getByRole("list", { name: "Roles in play" }).getByRole("listitem")).toHaveText([
    ...["Merlin", "Percival", "2 × Loyal servant", "Assassin", "Morgana", "Oberon"],
  ]);

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await host.press("scripts.setup.start");
  await expect(television.locator("[data-eyes-closed] h1")).toHaveText(AVALON_NIGHT[0]);
  await page.clock.runFor(1150);
  // The bundled voice speaks although the device has one, over the masking sound.
  await expect.poll(() => spoken(page)).toEqual([lasts(clips.en[AVALON_NIGHT[0]].ms)]);
  expect((await heard(page)).some(({ loop }) => loop)).toBe(true);
  expect(await host.hearNight()).toEqual(AVALON_NIGHT);
  await page.clock.resume();
  expect(await textsSaid(page)).toEqual([]);
  expect(fetched.filter((url) => /mafia|culprit|\/ko\//.test(url))).toEqual([]);

  await expect(host.headline).toHaveText("Quest 1: a team of 2");
  for (const fails of [0, 1, 0]) await host.press("scripts.quests.fails", { fails });
  await page.reload();
  await host.reads("How many fail cards? It takes 2.");
  await host.press("scripts.quests.fails", { fails: 1 });
  await expect(host.caption).toHaveText("Evil has one chance left. Assassin, who is Merlin?");
  await expect(television.getByRole("heading")).toHaveText("The quests have succeeded");
  await host.pick("Evil");
  await host.reads(host.t("scripts.outcome.saved"));
  // A slip is mended in place, and the history has one play.
  await host.press("scripts.outcome.back");
  await host.pick("Evil");
  await host.pick("Good");
  await expect(television.getByRole("heading")).toHaveText("Victory: Good");
  await host.reads(host.t("scripts.outcome.saved"));
  await tap(page.getByRole("link", { name: "Tonight" }));
  await expect(page.getByText(/^Winning side/)).toHaveText(["Winning side: Good"]);
});

test("a game is written in the editor, shared to a second browser, and run there offline", async ({
  page,
  newDevice,
  server,
}) => {
  const TITLE = "<b>Ghost</b> ship {roles}";
  await fakeVoice(page, { picked: false });
  const author = new Storyteller(page);
  await open(page, "/narrator");
  await author.press("scripts.library.write");
  await author.box("editor.game.name").fill(TITLE);
  await author.toggle("editor.game.moreNights");
  await author.press("editor.tabs.roles");
  for (const [role, side] of [
    ["Ghost", "Evil"],
    ["Lookout", "Good"],
  ]) {
    await author.addRole(role, side);
    await author.closeSheet();
  }

  await author.press("editor.tabs.steps");
  const warnings = page.locator("[data-warning]");
  await author.press("editor.step.earlier", { number: 4 });
  await expect(warnings).toHaveText([/^ Eyes left open.* Ghost /]);
  await author.press("common.undo");
  await author.press("editor.step.add", undefined, page.getByRole("region", { name: "The night" }));
  await author.box("editor.step.line").fill("<img src=x> The bell tolls for ");
  await author.press("editor.step.blanks.roles");
  await author.pick("Ghost", author.group("editor.step.listed"));
  for (const [number, kind] of ["firstNight", "laterNights"].entries()) {
    await author.press("editor.when.add");
    await author
      .group("editor.when.numbered", { number: number + 1 })
      .getByRole("combobox")
      .selectOption(kind);
  }
  await expect(author.dialog.locator("[data-notice]")).toHaveText(author.t("editor.warnings.neverRuns"));
  await author.press("editor.when.remove", undefined, author.group("editor.when.numbered", { number: 1 }));
  await author.closeSheet();
  await expect(warnings).toHaveCount(0);

  await author.press("editor.tabs.lineUps");
  await author.pick("Ghost");
  await author.reads("A table of 4 starts from these roles.");
  await author.pick("Ghost");
  await author.press("editor.preview.title");
  await tap(author.dialog.getByRole("button", { name: /^Lookout, open/ }));
  await expect.poll(() => textsSaid(page)).toContain("Lookout, open your eyes.");
  await author.press("common.close");
  await author.press("editor.done");
  await author.openMenu(TITLE);
  await author.press("scripts.menu.share");
  await author.dialog.getByRole("img", { name: "QR code of the link" }).waitFor();
  const link = new URL(await author.dialog.getByRole("textbox").inputValue());

  const other = await newDevice({ baseURL: server.secureUrl });
  await fakeVoice(other, { picked: false });
  await listen(other);
  const friend = new Storyteller(other);
  await open(other, link.pathname + link.search);
  await expect(friend.headline).toHaveText(TITLE);
  await friend.press("scripts.shared.keep");
  await other.locator("html[data-offline-ready]").waitFor({ state: "attached" });
  await server.kill();
  await other.context().setOffline(true);

  await other.clock.install();
  await open(other, "/narrator");
  await tap(other.getByRole("button", { name: /^<b>Ghost/ }));
  await other.clock.pauseAt((await other.evaluate(() => Date.now())) + 5000);
  await friend.press("scripts.setup.start");
  const first = [
    "Everyone, close your eyes.",
    "Ghost, open your eyes.",
    "Ghost, close your eyes.",
    "Lookout, open your eyes.",
    "Lookout, close your eyes.",
    "Everyone, open your eyes.",
  ];
  expect(await friend.hearNight()).toEqual(first);
  // Two of these lines have clips, but one voice says them all.
  expect([await textsSaid(other), await spoken(other)]).toEqual([first, []]);
  await other.clock.runFor(241_000);
  await expect(friend.caption).toHaveText("One minute left.");
  await friend.press("scripts.day.nextNight");
  expect(await friend.hearNight()).toEqual(first.toSpliced(-1, 0, "<img src=x> The bell tolls for Ghost"));
  await other.clock.resume();
  await friend.press("scripts.day.whoWon");
  await friend.pick("Evil", friend.dialog);
  await friend.reads(friend.t("scripts.outcome.kept"));

  await server.start();
  await other.context().setOffline(false);
  await friend.reads(friend.t("scripts.outcome.saved"));
});

test("a file is saved and opened again, and a bad one says what is wrong with it", async ({ page }) => {
  const host = new Storyteller(page);
  await open(page, "/narrator");
  await host.openMenu("The Resistance");
  const [download] = await Promise.all([page.waitForEvent("download"), host.press("scripts.menu.file")]);
  const text = readFileSync(await download.path(), "utf8").replace("The Resistance", "우리 집 규칙");
  await host.press("common.close");
  const choose = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  for (const [contents, message] of [
    [text.slice(0, 500), /cut off/],
    [text.replace('"wait": 5', '"wait": "five"'), /^Step 2 of that script is damaged/],
    [text.padEnd(2 ** 20 + 1), /up to 1 MB/],
  ] as const) {
    await choose(Buffer.from(contents));
    await expect(host.alert).toHaveText(message);
  }
  for (const encoding of ["utf8", "utf16le"] as const) {
    await choose(Buffer.from(`\ufeff${text}`, encoding));
    await expect(host.headline).toHaveText("우리 집 규칙");
    await page.goBack();
  }
  await expect(page.getByText("우리 집 규칙")).toHaveCount(1);
});

test("a host's recording is heard back, kept, and played by the television, and other lines fall back", async ({
  newDevice,
  server,
}) => {
  const [page, television] = [await newDevice({ baseURL: server.secureUrl }), await newDevice()];
  const read = clips.en["Everyone, open your eyes."];
  await fakeMicrophone(page, `/clips/en/${read.file}.mp3`);
  for (const device of [page, television]) await listen(device);
  const host = new Storyteller(page);
  await open(page, "/narrator/voice");
  await expect(page.locator("[data-line]")).toHaveText(AVALON_NIGHT[0]);
  await host.record();
  await expect.poll(() => spoken(page)).toHaveLength(1);
  const [take] = await spoken(page);
  // It came with a second of silence, at a fifth of the level.
  expect([take.ms < read.ms + 400, take.peak > 0.3]).toEqual([true, true]);
  await host.press("recorder.keep");
  await host.reads("Line 2 of");
  await expect(page.getByText(host.t("recorder.unsent"))).toHaveCount(0);

  await open(page, "/narrator?script=avalon");
  const screen = new Storyteller(television);
  await open(television, `/join/${await host.screenCode()}`);
  await screen.press("joined.voice.offer");
  await screen.button("joined.voice.here").waitFor();
  await host.press("scripts.setup.start");
  await expect.poll(() => spoken(television)).toEqual([lasts(take.ms - 60)]);
  await host.press("narrator.skip");
  const second = clips.en["Forces of evil, open your eyes, and see who stands with you."];
  await expect.poll(async () => (await spoken(television))[1]).toEqual(lasts(second.ms));
  expect(await heard(page)).toEqual([]);

  // The call that a television may have taken with it is made again.
  await television.close();
  await expect.poll(async () => (await spoken(page))[0]).toBeDefined();
  expect([lasts(take.ms - 60), lasts(second.ms)]).toContainEqual((await spoken(page))[0]);
});

test("over plain HTTP the recorder says why it has no microphone, and takes a file", async ({ page }) => {
  const host = new Storyteller(page);
  await open(page, "/narrator/voice");
  await host.reads("this page came over plain HTTP");
  await expect(host.button("recorder.record")).toHaveCount(0);
  const [input, clip] = [
    page.locator("input[type=file]"),
    readFileSync("apps/web/public/clips/en/introCity.mp3"),
  ];
  for (const [buffer, message] of [
    [Buffer.from("not a sound"), /cannot play that file/],
    [Buffer.concat(Array(5).fill(clip)), /a line can last 15/],
    [Buffer.alloc(10 * 2 ** 20 + 1), /up to 10 MB/],
  ] as const) {
    await input.setInputFiles({ name: "line.mp3", mimeType: "audio/mpeg", buffer });
    await expect(host.alert).toHaveText(message);
  }
  await input.setInputFiles({ name: "line.mp3", mimeType: "audio/mpeg", buffer: clip });
  await host.press("recorder.keep");
  await host.reads("Line 2 of");
  await page.reload();
  await host.press("recorder.previous");
  await host.press("recorder.delete");
  await host.reads("Not recorded");
});

test("with no cards, each sees one role on the passed phone, and a quest is played on it", async ({
  page,
}) => {
  const host = new Storyteller(page);
  await open(page, "/narrator?script=resistance");
  await host.toggle("scripts.setup.deal");
  await host.press("scripts.setup.startDeal");
  const roles: string[] = [];
  for (let seat = 1; seat <= 5; seat++) {
    roles.push(await host.holdCard());
    await (seat < 5
      ? host.press("scripts.deal.passTo", { name: `Player ${seat + 1}` })
      : host.press("scripts.deal.last"));
    // A reload shows the next card, and not the last.
    if (seat === 2) await page.reload();
  }
  expect(roles.toSorted()).toEqual(["Resistance", "Resistance", "Resistance", "Spy", "Spy"]);
  await host.press("scripts.deal.begin");
  await host.skipNight();
  await host.press("scripts.quests.pass");
  for (const card of ["fail", "succeed"]) {
    await host.press("scripts.quests.take");
    await host.press(`scripts.quests.${card}`);
    await page.reload();
    await host.press("scripts.quests.pass");
  }
  await host.press("scripts.quests.reveal");
  await expect(page.getByRole("list", { name: "Quests" }).getByRole("listitem").first()).toHaveText("1 fail");

  await open(page, "/narrator?script=avalon");
  await host.press("scripts.setup.start");
  await host.press("common.cancel");
  await open(page, "/");
  await tap(page.getByRole("link", { name: "Carry on: The Resistance" }));
  await host.press("common.menu");
  await host.press("scripts.day.lookAgain");
  await host.pick("Player 4");
  expect(await host.holdCard()).toBe(roles[3]);
  await page.reload();
  await host.press("scripts.day.whoWon");
  await host.pick("Spies", host.dialog);
  await host.press("scripts.outcome.showRoles");
  await expect(page.getByRole("list", { name: "Everyone’s role" }).getByRole("listitem")).toHaveText(
    roles.map((role, seat) => `Player ${seat + 1}${role}`),
  );
});

test("offline, a game that was opened before has its clips, and another is told wholly by the device", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.secureUrl });
  await fakeVoice(page, { picked: false });
  await listen(page);
  const host = new Storyteller(page);
  const kept = () =>
    page.evaluate(async () => (await (await caches.open("clips")).keys()).map(({ url }) => url).join());
  await open(page, "/");
  await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
  expect(await kept()).toBe("");
  await open(page, "/narrator?script=resistance");
  await expect.poll(kept).toContain(clips.en["Spies, open your eyes."].file);
  // The worker's own requests go on whatever the page's network does, so they are refused too.
  await page.context().route("**/clips/**", (route) => route.abort());
  await page.context().setOffline(true);

  await page.reload();
  await host.press("scripts.setup.start");
  await expect
    .poll(async () => (await spoken(page))[0])
    .toEqual(lasts(clips.en["Everyone, close your eyes."].ms));
  await open(page, "/narrator?script=werewolf");
  await host.press("scripts.setup.start");
  await host.press("scripts.setup.replaceAction");
  await expect.poll(async () => (await textsSaid(page))[0]).toBe("Everyone, close your eyes.");
  expect(await spoken(page)).toEqual([]);
});
