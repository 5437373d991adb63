import { test } from "./support/other-browsers";
import type { Phone } from "./support/other-browsers/phone";
import { Detective, Innkeeper, type Player } from "./support/players";
import { expect } from "./support/test";

const NIGHT = ["closeEyes", "turnEvidenceUp", "culpritLook", "culpritClose", "turnEvidenceDown", "openEyes"];

const each = (phones: Phone[], action: (phone: Phone) => Promise<unknown>) => Promise.all(phones.map(action));

/** Chromium hosts, and each phone sits down under its browser's name. */
async function startTable(game: string, host: Player, phones: Phone[]) {
  const code = await host.host(game, "Ari");
  await Promise.all([host.noTimer(), each(phones, (phone) => phone.open(`/join/${code}`))]);
  // One at a time, as a newcomer moves the buttons.
  for (const phone of phones) {
    // At a second table, the name is remembered.
    const isKnown = await phone.run(() => "nightkeeper.player" in localStorage);
    for (const { name } of phones.slice(0, phones.indexOf(phone))) await phone.shows("main li", name);
    await phone.enter(host.t("live.yourName"), isKnown ? "" : phone.name);
    await phone.shows("button", host.t("live.lobby.ready"));
  }
  for (const phone of phones) {
    await phone.press(host.t("live.lobby.ready"));
    await phone.shows("button", host.t("live.lobby.waiting"));
  }
  await host.start();
}

async function playLastNight(host: Detective, phones: Phone[]) {
  const { t } = host;
  const at = (phone: Phone, step: string) => phone.shows("main h1", t(`lastNightLive.steps.${step}`));
  const testimonyOf = ({ name }: Phone) =>
    host.page
      .getByRole("region", { name: t("lastNightLive.board") })
      .getByRole("listitem")
      .filter({ hasText: new RegExp(`^${name}`) });
  await startTable("last-night", host, phones);

  await host.at("evidence");
  const roles = [(await host.peek("lastNightLive.holdForRole"))[0]];
  await each(phones, async (phone) => {
    const role = "main button [aria-live] [role=img]";
    await at(phone, "evidence");
    await phone.tap("main button:has([aria-live])", /Hold/, async () => {
      await expect.poll(async () => (await phone.textsOf(role))[0]).toMatch(/Police|Culprit|Witness/);
      roles.push((await phone.textsOf(role))[0]);
    });
  });
  expect(roles.sort()).toEqual(["Culprit", "Police", "Witness"]);

  await host.at("draft");
  await host.keepBoth();
  for (const phone of phones) {
    await phone.tap("[data-hand]");
    await phone.press(t("lastNightLive.draft.action", { count: 1 }));
    await expect(testimonyOf(phone)).toContainText(t("lastNight.discards", { count: 1 }));
  }
  await each(phones, (phone) => at(phone, "testimony"));
  for (const phone of phones) {
    await phone.tap("[data-truth]");
    await expect(testimonyOf(phone)).toContainText("I saw");
  }
  for (const phone of phones) {
    await phone.tap("[data-hand]");
    await phone.press(t("lastNightLive.place.action"));
  }
  await host.place();
  await host.at("culpritMove");
  await each(phones, (phone) => at(phone, "culpritMove"));
}

async function playTheInn(host: Innkeeper, phones: Phone[]) {
  const { t } = host;
  await startTable("bloody-inn", host, phones);
  await expect(host.headline).toHaveText(/guest/);

  // The first player is drawn by lot. Everyone lodges guests; then the host passes, and each phone cashes a check.
  for (let asked = await host.headline.textContent(); !asked.includes("action 2"); ) {
    const phone = phones.find(({ name }) => asked.startsWith(name));
    const choice = asked.includes("guest") ? "lodgeRest" : phone ? "launder" : "pass";
    await (phone
      ? phone.press(t(`bloodyInnLive.choices.${choice}`))
      : host.press(`bloodyInnLive.choices.${choice}`));
    if (choice === "launder") await phone.press(/^Cash 1 check/);
    await expect(host.headline).not.toHaveText(asked);
    asked = await host.headline.textContent();
  }
  await expect(host.page.getByRole("img", { name: "10F of 40F in cash" })).toHaveCount(phones.length);
  await each(phones, (phone) => phone.shows("main h1", "action 2"));
}

/** In the page: hurries its clock, writes down each caption, and counts what is spoken or played from a clip. */
function hurryAndListen(speed: number) {
  const [began, now, wait] = [Date.now(), Date.now, setTimeout];
  Date.now = () => began + (now() - began) * speed;
  window.setTimeout = (action, ms = 0) => wait(action, ms / speed);
  window.told = { captions: [document.querySelector("main h1").textContent], voiced: 0 };
  new MutationObserver(() => {
    const caption = document.querySelector("main h1")?.textContent;
    if (caption && caption !== told.captions.at(-1)) told.captions.push(caption);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (!this.loop) told.voiced++;
    return start.apply(this, args);
  };
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    speak(utterance);
    if (utterance.text) told.voiced++;
  };
}

async function narrate(phone: Phone, t) {
  await phone.open("/last-night/narrator");
  for (const name of ["Ari", "Bo", "Cho"]) {
    await phone.enter(t("companion.seats.name"), name);
    await phone.shows("main li", name);
  }
  await phone.press(t("lastNightCompanion.setup.start"));
  await phone.shows("main h1", t("lastNightCompanion.roles.headline"));
  await phone.tap("main button[aria-pressed]");
  await phone.shows("main h1", t("lastNightCompanion.evidence.headline"));
  await phone.press(t("narrator.pause"));
  await phone.run(hurryAndListen, 8);
  await phone.press(t("lastNightCompanion.closeEyes"));
  await phone.shows("main h1", t("lastNightCompanion.draft.headline"));
  const { captions, voiced } = await phone.run(() => told);
  expect(captions.slice(1, -1), phone.name).toEqual(NIGHT.map((cue) => t(`cues.${cue}`)));
  // At this speed a busy machine may decode a clip too late to play it.
  expect(voiced, phone.name).toBeGreaterThan(NIGHT.length / 2);
}

// One test, as a case opens with 12 seconds that nobody can skip, and the browsers can wait those out together.
test("WebKit and Firefox play both games at a live table, and narrate a night", async ({
  webKit,
  firefox,
  page,
}) => {
  test.setTimeout(150_000);
  const phones = [webKit, firefox];
  const detective = new Detective(page);
  await test.step("Last Night", () => playLastNight(detective, phones));
  await test.step("The Bloody Inn", () => playTheInn(new Innkeeper(page), phones));
  await test.step("the narrator", () => each(phones, (phone) => narrate(phone, detective.t)));
});
