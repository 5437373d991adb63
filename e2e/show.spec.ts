import { SHOWS } from "./show";
import { OPTIONS as INN_OPTIONS, playInn } from "./show/inn";
import { Cases, expectRoleFaceDown, OPTIONS } from "./show/last-night";
import { LONGEST_NAMES, openLobby } from "./show/room";
import { faultsFromTheSofa, settle, TELEVISIONS } from "./show/sofa";
import { violationsOn } from "./support/axe";
import { Detective } from "./support/players";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const NAMES = ["Ari", "Bo", "Cho"];
const TV = { locale: "en", kind: "tv" } as const;
const PHONE = { locale: "en", kind: "phone" } as const;

for (const [showName, show] of Object.entries(SHOWS))
  test(`every moment of the ${showName} show can be read from a sofa, and passes axe`, async ({
    newDevice,
  }) => {
    const faults: string[] = [];
    await show({
      newDevice,
      names: LONGEST_NAMES,
      // Nobody sees these pixels, and drawing all of 4K's would take most of the test's time.
      look: { deviceScaleFactor: 0.25, reducedMotion: "reduce" },
      audience: [TV, { ...TV, locale: "ko" }, PHONE],
      async see({ page, kind, locale }, moment) {
        const note = (where: string, found: string[]) =>
          faults.push(...found.map((fault) => `${moment}, ${where}, ${locale}: ${fault}`));
        await settle(page);
        for (const size of kind === "tv" ? TELEVISIONS : []) {
          await page.setViewportSize(size);
          await settle(page);
          note(`${size.height}p`, await faultsFromTheSofa(page));
        }
        // The buttons at the bottom of a phone cover nothing at the page's end.
        await page.evaluate(() => scrollTo(0, 1e6));
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
          note(kind, ["scrolls sideways"]);
        // Only the words differ in the other language.
        if (locale === "en") note(kind, await violationsOn(page));
      },
    });
    expect(faults).toEqual([]);
  });

test("a television that hosts fits a full lobby, and the check finds each kind of fault when it is planted", async ({
  newDevice,
}) => {
  const tv = new Detective(await newDevice({ viewport: TELEVISIONS[0] }));
  await tv.host("last-night", null);
  for (const bots of [5, 1]) {
    await tv.addBots(bots);
    expect([...(await faultsFromTheSofa(tv.page)), ...(await violationsOn(tv.page))]).toEqual([]);
  }
  await tv.page.locator("main").evaluate((main) =>
    main.insertAdjacentHTML(
      "beforeend",
      `<div style="position:absolute;top:0;left:40%"><p style="font-size:18px">Small</p><p style="width:1em;overflow:hidden;white-space:nowrap">Cut</p></div>
       <p style="position:absolute;top:0;left:40%">Over</p><p style="position:absolute;top:101%">Below</p>
       <div data-box style="position:absolute;top:50%;width:1em;height:1em"></div>`,
    ),
  );
  expect(await faultsFromTheSofa(tv.page)).toEqual([
    "“Small” is 27 px",
    "“Small” lies on “Over”",
    "“Cut” spills out of its box",
    "“Below” is off the screen",
    expect.stringContaining("is covered by"),
  ]);
});

test("a verdict holds up no move, a tap hurries it, and whoever comes back sees the present in silence", async ({
  newDevice,
}) => {
  const trip = { newDevice, names: NAMES, audience: [TV, TV, TV, PHONE], see: async () => {} };
  const { room, puppets, host, fill } = await openLobby(trip, "last-night/digital", OPTIONS, 3);
  const [speaker, quiet, returning, phone] = room.watchers;
  await quiet.page.emulateMedia({ reducedMotion: "reduce" });
  await fill();
  await expect.poll(() => speaker.tones()).toBeGreaterThan(0);

  const cases = new Cases(puppets);
  await host.command({ type: "start" });
  await cases.look();
  await cases.quietRound();
  const { police, culprit, missing, witnesses } = cases;
  await room.each((watcher) => watcher.until((each) => each.says("lastNight.marking.nobody")));
  await returning.cutOff();
  // Unless the phone's player is the witness, they win, and have a card to give.
  await cases.accuse(culprit, police === 0 ? missing : (missing % 3) + 1);
  const [giver, winner] = police === 0 ? [police, "police"] : [culprit, "culprit"];
  const staged = [speaker, quiet, phone];
  await room.each(
    ({ headline, t }) => expect(headline).toHaveText(t("lastNightLive.accuses", { name: NAMES[culprit] })),
    staged,
  );

  // The screens stand still, and the table does not.
  const { prompts, endsAt } = await puppets[giver].reach("gift");
  expect(prompts).toHaveLength(1);
  expect(endsAt).toBeGreaterThan(Date.now());
  if (giver === 0) {
    await tap(phone.page.getByRole("button", { name: NAMES[witnesses[0]], exact: true }));
    await phone.press("lastNight.gift.confirm", { name: NAMES[witnesses[0]] });
    // A socket sends on the next tick.
    await phone.page.clock.runFor(10);
  } else await cases.give(giver, witnesses[0]);
  await phone.button("lastNightLive.nextCaseReady").waitFor();
  for (const watcher of staged) expect(await watcher.shows(watcher.t(`lastNight.wins.${winner}`))).toBe(0);

  const before = await speaker.tones();
  await room.each(({ page }) => page.locator("[data-scene]").click({ position: { x: 1, y: 1 } }), staged);
  await room.each(({ headline, t }) => expect(headline).toHaveText(t(`lastNight.wins.${winner}`)), staged);
  await expect.poll(() => speaker.tones()).toBeGreaterThan(before);

  // Its clock runs only until the socket is back, which is sooner than a verdict takes.
  returning.online = true;
  await returning.until(({ page }) => page.locator("[data-scene]").count());
  expect(await returning.says(`lastNight.wins.${winner}`)).toBe(true);
  const told = await room.each(({ page }) => page.locator("[data-scene]").innerText(), room.tvs);
  expect(told).toEqual([told[0], told[0], told[0]]);
  expect(await room.each((watcher) => watcher.tones(), [quiet, returning, phone])).toEqual([0, 0, 0]);

  // The next culprit turns themselves in, which opens as an elimination does.
  await cases.next();
  await cases.look();
  await cases.draft();
  await cases.place();
  const marked = await cases.moveToken([cases.culprit]);
  await puppets[cases.police].play({ type: "holdBack" });
  await expectRoleFaceDown(speaker, NAMES[marked], 2);
  await speaker.until((tv) => tv.shows(tv.t("lastNight.verdicts.turnedIn")));
});

test("at the inn cards and coins travel, a morning keeps nobody from their move, and none is told late", async ({
  newDevice,
}) => {
  const trip = { newDevice, names: NAMES, audience: [TV, TV, PHONE], see: async () => {} };
  const { room, puppets, host, fill } = await openLobby(
    trip,
    "bloody-inn/digital",
    { ...INN_OPTIONS, lodgeInRoomOrder: true },
    2,
  );
  const [tv, returning, phone] = room.watchers;
  const morningOn = ({ page, t }) => page.getByRole("list", { name: t("bloodyInn.morning.title") });
  await fill();
  await host.command({ type: "start" });
  await room.each((watcher) => watcher.until(({ page }) => page.locator("[data-room] [data-card]").count()));
  await returning.cutOff();
  await room.each(({ page }) =>
    page.evaluate(() => {
      window.moved = new Set();
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        if (this.matches("[data-card], [data-flying]"))
          window.moved.add(this.dataset.card ? "card" : this.firstChild ? "departure" : "coin");
        return animate.apply(this, how);
      };
    }),
  );
  const moved = ({ page }) => page.evaluate(() => [...window.moved].sort());
  const done = new Set();
  await playInn(puppets, (move, view) => {
    done.add(move.type);
    return done.has("bury") && move.type === "endNight" && view.phase === "night" && view.asked[0] === 0;
  });

  await room.each((watcher) => morningOn(watcher).waitFor(), [tv, phone]);
  await phone.press("bloodyInnLive.choices.pass");
  await phone.page.locator("[data-confirm]").evaluateAll((buttons) => buttons[0]?.click());
  await phone.page.clock.runFor(10);
  await expect(phone.button("bloodyInnLive.choices.takeBack")).toBeVisible();
  await expect(morningOn(phone)).toBeVisible();
  expect(await moved(tv)).toEqual(["card", "coin", "departure"]);
  // The phone asks for reduced motion.
  expect(await moved(phone)).toEqual([]);

  returning.online = true;
  await returning.until(async (watcher) => (await watcher.shows("Day 1")) === 0);
  await expect(morningOn(returning)).toHaveCount(0);
  expect(await moved(returning)).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/card|departure/)]),
  );
});

test("a portrait that was picked is kept at the next table, in a live lobby and at a companion", async ({
  newDevice,
}) => {
  const [ari, bo] = [new Detective(await newDevice()), new Detective(await newDevice())];
  const faceOf = (player, name) => player.button("portraits.change", { name }).locator("use").first();
  const pick = async (player, name, title) => {
    await player.press("portraits.change", { name });
    await tap(player.dialog.getByRole("button", { name: title }));
  };
  await bo.join(await ari.host("last-night", "Ari"), "Bo");
  await pick(bo, "Bo", "Captain");
  await ari.press("portraits.change", { name: "Ari" });
  await expect(ari.dialog.getByRole("button", { name: "Taken" }).locator("use")).toHaveAttribute(
    "href",
    /#portrait12$/,
  );
  await bo.host("bloody-inn", "Bo");
  await expect(faceOf(bo, "Bo")).toHaveAttribute("href", /#portrait12$/);

  await open(ari.page, "/last-night/narrator");
  await ari.seat(NAMES);
  await pick(ari, "Cho", "Queen");
  await open(ari.page, "/bloody-inn/ledger");
  await ari.seat(["Dan", "cho"]);
  await expect(faceOf(ari, "cho")).toHaveAttribute("href", /#portrait15$/);
});
