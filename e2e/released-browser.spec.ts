import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { restoreBackup } from "../packages/db/src";
import { Bookkeeper } from "./support/bookkeeper";
import { Facilitator } from "./support/facilitator";
import { Member } from "./support/member";
import { Server } from "./support/server";
import { expect, test } from "./support/test";
import { open } from "./support/words";

// A browser and its server as the release ff7be77 left them, with moves that were never sent. Never rewritten.
const fixture = (name) => fileURLToPath(new URL(`../packages/api/fixtures/ff7be77/${name}`, import.meta.url));
const released = JSON.parse(readFileSync(fixture("browser.json"), "utf8"));

function store({ localStorage: settings, records }) {
  for (const { name, value } of settings) localStorage.setItem(name, value);
  const opening = indexedDB.open("nightkeeper");
  opening.onupgradeneeded = () => opening.result.createObjectStore("companion-tables");
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const writing = opening.result.transaction("companion-tables", "readwrite");
      for (const record of records) writing.objectStore("companion-tables").put(record, record.table.id);
      writing.oncomplete = resolve;
    };
  });
}

test("a released browser sends its unsent moves, plays each table on and finishes it", async ({
  newDevice,
}) => {
  const server = new Server();
  await restoreBackup({ dataDir: server.dataDir }, fixture("browser.nkbackup"));
  await server.start();
  try {
    const page = await newDevice({ baseURL: server.plainUrl });
    const [member, narrator, ledger] = [new Member(page), new Facilitator(page), new Bookkeeper(page)];
    await member.signIn("Ari");
    await expect(page).not.toHaveURL(/\/account/);
    await page.goto("/icons.svg");
    await page.evaluate(store, released);

    await open(page, `/bloody-inn/ledger?table=${released.ids.ledger}`);
    await ledger.totalsAre(28, 15, 46);
    await ledger.button("ledger.verbs.kill").waitFor();
    await ledger.stop();
    expect(await ledger.scores()).toEqual(["Cho 46F", "Ari 28F", "지영 15F"]);
    await ledger.button("companion.sync.synced").waitFor();

    await open(page, `/bloody-inn/score?table=${released.ids.scoreSheet}`);
    await ledger.button("companion.sync.synced").waitFor();

    for (const id of [released.ids.narrator, released.ids.refused]) {
      await open(page, `/last-night/narrator?table=${id}`);
      await narrator.press("companion.stop.action");
      await narrator.enterPoints(
        id === released.ids.narrator ? { Ari: ["+3"], Bo: ["+1"] } : { Ari: ["+3"], Cho: ["+1"] },
      );
      await narrator.press("lastNightCompanion.points.reveal");
      await expect(narrator.headline).toHaveText("Ari wins");
      await narrator.button("companion.sync.synced").waitFor();
    }

    for (const [table, winner] of [
      ["ledger", "Cho"],
      ["scoreSheet", "Bo"],
      ["narrator", "Ari"],
      ["refused", "Ari"],
    ]) {
      await open(page, `/history/${released.ids[table]}`);
      await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem").first()).toContainText(
        winner,
      );
    }
  } finally {
    await server.dispose();
  }
});
