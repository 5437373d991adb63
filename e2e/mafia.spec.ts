import type { Page } from "@playwright/test";
import { openLobby } from "./show/room";
import { violationsOn } from "./support/axe";
import { expect, test } from "./support/test";
import { castOf, Device, QUICK_TOWN, Town, Villager } from "./support/town";
import { fakeVoice, heard, listen, said } from "./support/voice";
import { open, tap } from "./support/words";

const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun", "Fay", "Gyu"];
const all = <Each>(list: Each[], action: (each: Each, seat: number) => unknown) =>
  Promise.all(list.map(action));

/** The screen's mean level, from 0 for black to 255 for white. */
async function brightnessOf(page: Page) {
  const picture = [...(await page.screenshot())];
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return data.reduce((sum, level, at) => sum + (at % 4 === 3 ? 0 : level), 0) / (data.length * 0.75);
  }, picture);
}

const spread = (levels: number[]) => Math.max(...levels) - Math.min(...levels);
/** One hundredth of the way from black to white. */
const UNSEEN = 2.55;

test("seven play on one device in the middle with no network: a tie, a save, a reload, and roles that are dead or gone", async ({
  page,
}) => {
  const device = new Device(page);
  const { t } = device;
  await fakeVoice(page);
  await listen(page);
  await device.setUp(NAMES);
  await device.reads(t("mafia.lineUp.usual", { count: 3 }));
  for (const _ of [3, 4]) await device.press("common.more", { label: "Mafia" });
  await device.press("mafiaCompanion.setup.start");
  await expect(device.alert).toHaveText(t("refusals.alreadyWon", { mafia: 4, players: 7, max: 3 }));
  await device.press("mafia.lineUp.reset");

  await page.context().setOffline(true);
  const cards = [];
  const roles = await device.deal(NAMES, async () => cards.push(await brightnessOf(page)));
  const { mafia, police, doctor, citizen } = castOf(roles);
  expect([mafia, police, doctor, citizen].map(({ length }) => length)).toEqual([2, 1, 1, 3]);
  expect(spread(cards)).toBeLessThan(UNSEEN);
  await tap(device.main);
  await device.until("cues.mafiaMeet");
  expect((await heard(page)).filter(({ loop }) => loop)).toHaveLength(1);

  // A mistaken count is taken back, and the true one is a tie.
  await device.showHands([citizen[0]]);
  await tap(device.main);
  await device.at("defence");
  await device.press("common.undo");
  await device.at("vote");
  for (const seat of [mafia[0], citizen[0], citizen[0], mafia[0]]) await tap(device.face(seat));
  await device.press("mafiaCompanion.hands.tie");
  await device.reads(t("mafia.news.count.tie", { hands: 2 }));

  const answers = [];
  const policeLearns = async (text: string) => {
    await device.until("cues.policeAnswer");
    await expect(page.locator("[data-answer]")).toHaveText(text);
    answers.push(await brightnessOf(page));
    await device.until("cues.policeDown");
    await expect(page.locator("[data-answer]")).toBeEmpty();
  };
  await device.press("mafiaCompanion.day.toNight");
  await device.answer("mafiaPick", doctor[0]);
  await device.answer("doctorPick", doctor[0]);
  await device.answer("policePick", citizen[0]);
  await tap(device.face(mafia[0]));
  await policeLearns(t("mafia.card.notes.isMafia", { name: NAMES[mafia[0]] }));
  await device.until("mafia.steps.talk");
  await device.reads(t("mafia.news.morning.nobody"));
  const everyoneAnswered = await device.lastNight();
  expect(everyoneAnswered).toHaveLength(12);
  await device.press("common.undo");
  await expect(device.alert).toHaveText(t("refusals.undoPastReveal"));
  await device.execute(mafia[0], 5);

  // The doctor's one save of themselves is spent, and the police has walked off.
  await device.press("mafiaCompanion.day.toNight");
  await device.answer("mafiaPick", doctor[0]);
  await device.answer("doctorPick", doctor[0]);
  await expect(page.locator("[data-answer]")).toHaveText(t("refusals.pickAnother"));
  await policeLearns(t("mafia.card.notes.none"));
  await device.until("mafia.steps.talk");
  await device.reads(t("mafia.news.morning.killed", { name: NAMES[doctor[0]] }));
  expect(await device.lastNight()).toEqual(everyoneAnswered);
  await device.execute(citizen[0], 2);
  await device.reads(t("mafia.news.verdict.spared", { name: NAMES[citizen[0]] }));

  // The dead doctor is called for just as long, and whoever taps for them saves nobody.
  await device.press("mafiaCompanion.day.toNight");
  await device.answer("mafiaPick", citizen[1]);
  await device.answer("doctorPick", citizen[1]);
  await device.answer("policePick", citizen[0]);
  await policeLearns(t("mafia.card.notes.notMafia", { name: NAMES[citizen[0]] }));
  await device.until("cues.headsUp");
  expect(await device.lastNight()).toEqual(everyoneAnswered);
  expect([Math.max(...answers) < 4 * UNSEEN, spread(answers) < UNSEEN / 2], String(answers)).toEqual([
    true,
    true,
  ]);

  // On plain HTTP a page loads only with the network.
  await page.context().setOffline(false);
  await page.clock.resume();
  await open(page, page.url());
  await expect(device.headline).toHaveText(t("mafiaCompanion.night.paused"));
  await device.stopClock();
  await device.press("mafiaCompanion.night.resume");
  await device.until("mafia.steps.talk");
  expect((await device.lastNight()).map(([text]) => text)).toEqual(
    ["headsDown", "policeUp", "policeAnswer", "policeDown", "headsUp"].map((cue) => t(`cues.${cue}`)),
  );
  await device.reads(t("mafia.news.morning.killed", { name: NAMES[citizen[1]] }));
  await device.execute(mafia[1], 3);
  await device.until("mafia.end.wins.citizens");
  await page.clock.resume();
  await expect.poll(async () => (await said(page)).at(-1).text).toBe(t("cues.citizensWin"));
  await device.reads(t("mafia.recap.saved", { name: NAMES[doctor[0]] }));
  await device.reads(t("mafia.recap.noLook"));

  await device.button("companion.sync.synced").waitFor();
  await open(page, `/history/${new URL(page.url()).searchParams.get("table")}`);
  await expect(page.getByRole("region", { name: "Mafia", exact: true }).getByRole("listitem")).toHaveText([
    `${NAMES[mafia[0]]}Executed on day 2Mafia`,
    `${NAMES[mafia[1]]}Executed on day 4Mafia`,
  ]);
  await expect(page.getByRole("region", { name: t("mafia.recap.title") }).getByRole("heading")).toHaveCount(
    4,
  );
});

test("five pass one device round in Korean: each does the same at night, one is skipped and then leaves", async ({
  newDevice,
}) => {
  const device = new Device(await newDevice({ locale: "ko" }), "ko");
  const { t, page } = device;
  const names = ["지영", "하늘", "도윤", "서아", "민수"];
  await fakeVoice(page, { lang: "ko-KR" });
  await device.setUp(names);
  await device.press("mafiaCompanion.setup.passed");
  const { mafia, police, doctor, citizen } = castOf(await device.deal(names));
  await device.press("mafiaCompanion.deal.morning");
  await device.showHands([]);
  await device.press("mafiaCompanion.hands.none");
  await device.press("mafiaCompanion.day.toNight");

  const notes = [];
  for (const [seat, name] of names.entries()) {
    await expect(device.headline).toHaveText(t("mafiaCompanion.passed.passTo", { name }));
    if (seat === citizen[0]) {
      await device.press("mafiaCompanion.passed.skip");
      await device.press("mafiaCompanion.passed.skipAction");
      continue;
    }
    await tap(device.main);
    await device.hold();
    await tap(device.face(seat === police[0] ? mafia[0] : police[0]));
    await tap(device.main);
    notes[seat] = (await device.hold("mafia.card.holdNote")).text;
    await tap(device.main);
  }
  expect(notes[police[0]]).toContain(t("mafia.card.notes.isMafia", { name: names[mafia[0]] }));
  expect(notes[doctor[0]]).toContain(t("mafia.card.notes.doctor", { name: names[police[0]] }));
  expect(notes[citizen[1]]).toContain(t("mafia.card.notes.idle", { name: names[police[0]] }));
  await device.press("mafiaCompanion.passed.morning");
  await device.until("mafia.steps.talk");
  await device.reads(t("mafia.news.morning.nobody"));

  await device.press("common.menu");
  await device.press("mafiaCompanion.menu.peek");
  await tap(device.face(police[0], device.dialog));
  expect((await device.hold()).text).toContain(names[mafia[0]]);
  expect((await said(page)).at(-1).text).toBe(t("cues.looksAgain", { name: names[police[0]] }));
  await device.press("common.close");
  await device.press("common.menu");
  await device.press("mafiaCompanion.menu.leave");
  await tap(device.face(citizen[0], device.dialog));
  await device.press("mafiaCompanion.menu.leaveAction", { name: names[citizen[0]] });
  await expect(page.getByRole("dialog")).toHaveCount(0);

  // The talk ends by itself.
  await page.clock.runFor(180_000);
  await device.until("mafia.steps.vote");
  await expect(device.face(citizen[0])).toHaveCount(0);
  await tap(device.face(mafia[0]));
  await tap(device.main);
  await device.countThumbs(3);
  await tap(device.main);
  await device.until("mafia.end.wins.citizens");
  await device.reads(t("mafia.recap.left", { name: names[citizen[0]] }));
});

test("five phones and a television play in one room: the same night on every phone, a tie, a save, and a phone that drops out", async ({
  newDevice,
}) => {
  const tv = new Villager(
    await newDevice({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5 }),
  );
  const names = NAMES.slice(0, 5);
  const phones = await all(names, async () => new Villager(await newDevice()));
  const { t } = tv;
  await all([tv, ...phones], ({ page }) => all([fakeVoice, listen], (watch) => watch(page)));
  await tv.page.addInitScript(() => localStorage.setItem("nightkeeper.mafia.live", '{"nightSeconds":15}'));
  const code = await tv.host("mafia", null);
  for (const [seat, phone] of phones.entries()) await phone.join(code, names[seat]);

  await tv.press("live.lobby.setUp");
  for (const mafia of ["2", "3"]) {
    await tv.press("common.more", { label: "Mafia" });
    await expect(tv.page.getByRole("status", { name: "Mafia", exact: true })).toHaveText(mafia);
  }
  await expect(phones[0].alert).toHaveText(t("refusals.alreadyWon", { mafia: 3, players: 5, max: 2 }));
  await tv.press("mafia.lineUp.reset");
  await tv.press("common.close");
  await expect(tv.alert).toHaveCount(0);
  await tv.start();

  const cards = await all(phones, (phone) => phone.hold());
  const { mafia, police, doctor, citizen } = castOf(cards.map(({ role }) => role));
  expect(cards[doctor[0]].text).toContain(t("mafia.card.how.doctor"));
  await all(phones, async (phone) => {
    await phone.at("night");
    await tap(phone.face(police[0]));
    await phone.reads(t("mafia.pick.made"));
  });
  const looks = await all(phones, async ({ page }) =>
    (await page.locator("[data-table]").innerHTML()).replace(/\d:\d\d| data-urgent="true"/g, ""),
  );
  expect(new Set(looks).size).toBe(1);

  const ready = () =>
    all(phones, async (phone) => {
      await phone.at("talk");
      await phone.press("mafiaLive.answers.talk");
    });
  await ready();
  await all(phones, (phone, seat) => phone.vote((seat + 1) % 5, names[(seat + 1) % 5]));
  await tv.reads(t("mafia.news.count.tie", { hands: 1 }));

  const dropped = phones[citizen[0]];
  const address = dropped.page.url();
  await dropped.at("night");
  await dropped.page.goto("about:blank");
  await all(
    phones,
    (phone, seat) =>
      phone !== dropped &&
      phone.at("night").then(() => tap(phone.face(seat === police[0] ? mafia[0] : citizen[0]))),
  );
  await tv.at("dawn");
  await tv.at("talk");
  await tv.reads(t("mafia.news.morning.nobody"));
  await open(dropped.page, address);
  expect((await dropped.hold()).role).toBe("citizen");

  const officer = phones[police[0]];
  await officer.at("talk");
  expect((await officer.hold()).text).toMatch(new RegExp(`${names[mafia[0]]}\\s+Mafia$`));
  await tap(officer.face(mafia[0]));
  await officer.press("mafiaLive.statements.foundMafia", { name: names[mafia[0]] });
  await tv.reads(t("mafiaLive.statements.foundMafia", { name: names[mafia[0]] }));
  await ready();
  await all(phones, (phone, seat) =>
    seat === mafia[0] ? phone.vote(police[0], names[police[0]]) : phone.vote(mafia[0], names[mafia[0]]),
  );
  await phones[mafia[0]].press("mafiaLive.answers.defence");
  await all(phones.toSpliced(mafia[0], 1), async (phone) => {
    await phone.press("mafiaLive.answers.execute");
    await phone.press("mafiaLive.answers.confirmExecute", { name: names[mafia[0]] });
  });
  await tv.reads(t("mafia.end.wins.citizens"));
  await officer.reads(t("mafia.recap.saved", { name: names[citizen[0]] }));
  expect(await all(phones, async ({ page }) => [...(await said(page)), ...(await heard(page))])).toEqual([
    [],
    [],
    [],
    [],
    [],
  ]);
  expect((await heard(tv.page)).some(({ loop }) => loop)).toBe(true);

  await open(officer.page, "/history/statistics");
  for (const label of ["Police", t("mafiaStatistics.citizens")])
    await expect(officer.page.locator("figure p").filter({ hasText: label })).toContainText("1 of 1");

  await open(officer.page, "/history");
  await tap(officer.page.getByRole("main").getByRole("listitem").getByRole("link"));
  await tap(officer.page.getByRole("link", { name: t("history.replay.onBoard") }));
  await officer.press("replay.everything");
  const hidden = officer.page.getByRole("region", { name: t("replay.secrets") });
  await expect(hidden.getByRole("listitem").filter({ hasText: "Mafia" })).toContainText(names[mafia[0]]);
  await officer.page.getByRole("slider").press("End");
  await officer.reads(t("mafia.end.wins.citizens"));
});

test("online the mafia and the dead have chats of their own, and a bot takes over from one who leaves at night", async ({
  newDevice,
}) => {
  const trip = { newDevice, names: NAMES, audience: [], see: async () => {} };
  const options = { ...QUICK_TOWN, mafia: 2, nightSeconds: 15 };
  const { puppets, host, fill } = await openLobby(trip, "mafia/digital", options, 6, "online");
  const town = new Town(puppets);
  const url = `/mafia/live?table=${host.access.table}&code=${host.access.code}`;
  const screenFor = async (seat?: number, look = {}) => {
    const storageState = await puppets[seat]?.page.context().storageState();
    const player = new Villager(await newDevice({ storageState, ...look }));
    await open(player.page, url);
    return player;
  };
  await fill();
  await host.command({ type: "start" });
  const { mafia, citizen, police, doctor } = castOf(
    await all(puppets, async (puppet) => (await puppet.reach("deal")).view.own.role),
  );
  const [boss, ghost, spectator] = await Promise.all([
    screenFor(mafia[0], { viewport: { width: 1280, height: 720 } }),
    screenFor(citizen[0]),
    screenFor(),
  ]);
  const { t } = boss;
  const chatOf = (seat: number) =>
    puppets[seat].page.evaluate(() => window.table.chat.map(({ text }) => text));
  const chatBox = boss.page.getByRole("textbox", { name: t("live.chat.message") });
  await chatBox.fill("Lie low today");
  await chatBox.press("Enter");
  await expect.poll(() => chatOf(mafia[1])).toEqual(["Lie low today"]);
  await chatBox.fill("Half a whisp");
  await town.look();

  await town.each("night", (seat) => (seat === mafia[1] ? { type: "pick", target: doctor[0] } : null));
  await expect(
    boss.face(doctor[0]).getByRole("img", { name: t("mafia.pick.byPartner", { name: NAMES[mafia[1]] }) }),
  ).toBeVisible();
  expect(await violationsOn(boss.page)).toEqual([]);
  await boss.at("talk");
  expect(await violationsOn(boss.page)).toEqual([]);
  await expect(boss.face(police[0])).toBeInViewport({ ratio: 1 });
  await expect(chatBox).toBeEmpty();
  await chatBox.fill("Good morning");
  await chatBox.press("Enter");
  await town.ready();
  await town.vote({ [mafia[0]]: citizen[0] });
  await town.ready("defence");
  await town.each("verdict", () => ({ type: "judge", execute: true }));

  await puppets[mafia[1]].reach("night");
  await puppets[mafia[1]].command({ type: "leave" });
  await ghost.say("It was not me");
  await tap(ghost.page.getByRole("button", { name: t("live.chat.title") }));
  await ghost.press("live.chat.everyone");
  await ghost.reads(t("mafiaLive.chat.silenced.dead"));

  // Only the bot picks, and the doctor saves nobody.
  await expect(spectator.headline).toHaveText(t("mafia.end.wins.mafia"), { timeout: 60_000 });
  const { living } = (await host.game()).view;
  const survivor = living.find((seat) => !mafia.includes(seat));
  expect(await all([mafia[0], survivor, citizen[0]], chatOf)).toEqual([
    ["Lie low today", "Good morning"],
    ["Good morning"],
    ["Good morning", "It was not me"],
  ]);
  await tap(spectator.page.getByRole("button", { name: t("live.chat.title") }));
  await expect(spectator.dialog.getByRole("log")).toHaveText(`${NAMES[mafia[0]]}Good morning`);

  await open(boss.page, `/mafia/replay?match=${host.access.table}&all`);
  await expect(boss.page.getByRole("region", { name: t("replay.secrets") })).toContainText(NAMES[mafia[1]]);
  await expect(boss.page.locator("[data-night], [role=log]")).toHaveCount(0);
});
