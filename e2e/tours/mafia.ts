import { castOf, Device } from "../support/town";
import { fakeVoice } from "../support/voice";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

/** Mafia on one device, from the set-up to the history. Its live table is in `show/mafia.ts`. */
export const mafia: Tour = async ({ locale, names, newDevice, see }) => {
  const device = new Device(await newDevice(), locale);
  const { page } = device;
  await fakeVoice(page, { lang: locale });
  // Axe waits on a timer, and the page's clock stands still.
  await page.addInitScript(() => {
    window.realSetTimeout = setTimeout.bind(window);
  });
  await device.setUp(names.slice(0, 5));
  await see(page, "setup");
  const roles = await device.deal(names.slice(0, 5), async (seat) => seat === 0 && see(page, "card"));
  const { mafia, police, citizen } = castOf(roles);
  await tap(device.main);
  await device.execute(citizen[0], 1);
  await device.press("mafiaCompanion.day.toNight");
  await device.answer("mafiaPick", citizen[0]);
  await see(page, "night");
  await device.answer("policePick", mafia[0]);
  await device.until("cues.policeAnswer");
  await device.reads(device.t("mafia.card.notes.isMafia", { name: names[mafia[0]] }));
  await see(page, "answer");
  await device.until("mafia.steps.talk");
  await see(page, "morning");
  await device.showHands([mafia[0], mafia[0], police[0], mafia[0]]);
  await see(page, "hands");
  await tap(device.main);
  await device.countThumbs(2);
  await see(page, "thumbs");
  await tap(device.main);
  await device.until("mafia.end.wins.citizens");
  await see(page, "end");

  await page.clock.resume();
  await device.button("companion.sync.synced").waitFor();
  await open(page, `/history/${new URL(page.url()).searchParams.get("table")}`);
  await device.reads(device.t("mafia.recap.met"));
  await see(page, "past");
  await open(page, "/mafia/rules");
  await see(page, "rules");
};
