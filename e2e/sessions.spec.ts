import { Bookkeeper } from "./support/bookkeeper";
import { IN_KAKAOTALK, Member, PASSWORD } from "./support/member";
import { Player } from "./support/players";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const SYNC = "**/companion.sync";

async function signedUp(page, name) {
  const member = new Member(page);
  await open(page, "/account");
  await member.signUp(name);
  return member;
}

async function ledgerOf(page, names) {
  const ledger = new Bookkeeper(page);
  await ledger.setUpGuided(names);
  await ledger.start();
  await ledger.button("companion.sync.synced").waitFor();
  return ledger;
}

const listed = (page, names) => page.getByRole("link", { name: new RegExp(names) });

const undoKill = (page) => page.getByRole("button", { name: /^Undo: .*kill/i });

/** All that a browser holds for this site, but for the tables that are set aside. */
const heldBy = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("nightkeeper"));
    const tables = await result(
      database.transaction("companion-tables").objectStore("companion-tables").getAll(),
    );
    const pages = [];
    for (const name of await caches.keys())
      for (const copy of await (await caches.open(name)).matchAll())
        if (copy.headers.get("content-type")?.includes("html")) pages.push(await copy.text());
    return JSON.stringify([{ ...localStorage }, tables, pages]);
  });

test("after a session has ended, a form says so, keeps its input and is sent as the account", async ({
  page,
}) => {
  const member = await signedUp(page, "Formfiller");
  await member.enter("bloody-inn", { Ari: 50, Bo: 40 }, async () => {
    await member.endSessions();
    await member.press("history.enter.save");
    await member.field("common.signedOut.password").fill("not this one");
    await member.press("common.signedOut.action");
    await expect(member.signedOut).toContainText(member.t("common.signedOut.wrong"));
    await member.signInAgain();
    await expect(member.alert).toHaveCount(0);
  });
  await expect(member.matches).toHaveText([/Ari\s50F · Bo\s40F/]);

  await open(page, "/account");
  await tap(page.getByText("Delete my account"));
  await member.field("account.delete.confirm").fill(PASSWORD);
  await member.endSessions();
  await member.press("account.delete.action");
  await member.press("common.close", {}, member.signedOut);
  await expect(member.alert).toHaveText(member.t("refusals.signedOut"));
  await member.press("common.signedOut.again");
  await member.signInAgain();
  await expect(member.headline).toHaveText("Formfiller");
  await expect(member.field("account.delete.confirm")).toHaveValue(PASSWORD);
});

test("a ledger and a live table carry on after signing in again, and the other tables leave the browser", async ({
  page,
}) => {
  const member = await signedUp(page, "Tablekeeper");
  await ledgerOf(page, ["Earlier", "Bo"]);
  const ledger = await ledgerOf(page, ["Current", "Bo"]);
  await member.endSessions();
  await member.press("common.close", {}, member.signedOut);
  await ledger.verbs("kill");
  await ledger.press("companion.sync.offline", { count: 1 });
  await ledger.press("companion.handOver.signIn");
  await member.signedOut.waitFor();
  await open(page, "/");
  await member.signedOut.waitFor();
  await expect(listed(page, "Earlier|Current")).toHaveCount(0);
  await member.signInAgain();
  await tap(listed(page, "Current"));
  await ledger.button("companion.sync.synced").waitFor();
  await expect(undoKill(page)).toBeVisible();

  const host = new Player(page);
  await host.host("bloody-inn", "Tablekeeper");
  await member.endSessions();
  await member.signInAgain();
  await host.addBots(1);
});

test("signing out leaves nothing for the next person, and unsent entries wait for their own account", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.secureUrl });
  const member = await signedUp(page, "Goodbyer");
  await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
  await ledgerOf(page, ["Sentname", "Bo"]);
  const ledger = await ledgerOf(page, ["Unsentname", "Bo"]);
  await page.context().route(SYNC, (route) => route.abort());
  await ledger.verbs("kill");
  await page.evaluate(() => localStorage.setItem("nightkeeper.draft.result", '{"typed":"Draftname"}'));
  const otherTab = new Member(await page.context().newPage());
  await open(otherTab.page, "/history");

  await open(page, "/account");
  await expect(page.getByText("A table here has unsent entries")).toBeVisible();
  const personal = async () => (await heldBy(page)).match(/Goodbyer|sentname|Draftname/gi) ?? [];
  expect(await personal()).toEqual(expect.arrayContaining(["Goodbyer", "Sentname", "Draftname"]));
  await member.press("account.signOut");
  await expect(page).toHaveURL(/\/$/);
  await expect(otherTab.signedOut).toContainText(member.t("common.signedOut.inAnotherTab"));
  expect(await personal()).toEqual([]);

  await page.context().unroute(SYNC);
  const sent = [];
  page.context().on("request", (request) => sent.push(request.postData()));
  await signedUp(page, "Nextperson");
  await ledgerOf(page, ["Nextname", "Bo"]);
  await open(page, "/");
  await expect(listed(page, ", Bo")).toHaveText([/Nextname/]);
  expect(sent.join()).not.toMatch(/sentname/i);
  await expect(otherTab.signedOut).toBeVisible();

  await otherTab.signInAgain();
  await expect(member.signedOut).toBeVisible();
  await member.press("common.home", {}, member.signedOut);
  await expect(listed(page, ", Bo")).toHaveText([/Unsentname/, /Sentname/]);
  await tap(listed(page, "Unsentname"));
  await ledger.button("companion.sync.synced").waitFor();
  await expect(undoKill(page)).toBeVisible();
});

test("from KakaoTalk, the outside browser asks first and arrives as the same person, or keeps its own and takes the guest's", async ({
  newDevice,
}) => {
  const [inApp, fresh, used] = [
    new Member(await newDevice(IN_KAKAOTALK)),
    new Member(await newDevice()),
    new Member(await newDevice()),
  ];
  await open(inApp.page, "/last-night/print");
  await inApp.press("lastNightPrint.print");
  await inApp.button("common.inApp.openOutside").waitFor();
  await inApp.enter("bloody-inn", { Inside: 50 });
  await inApp.press("history.transfer.title");
  await inApp.press("history.transfer.csv");
  const link = await inApp.openOutside();

  await open(fresh.page, link);
  await fresh.press("account.arrival.stay");
  await expect(fresh.page.getByText("No matches yet")).toBeVisible();
  await open(fresh.page, link);
  await fresh.press("account.arrival.action");
  await expect(fresh.matches).toHaveText([/Inside/]);

  await used.enter("bloody-inn", { Outside: 40 });
  await open(used.page, link);
  await expect(used.page.getByText(used.t("refusals.ticketSpent"))).toBeVisible();
  await used.page.goto(await inApp.openOutside());
  await expect(used.page.getByText(used.t("account.arrival.joinsGuest"))).toBeVisible();
  await used.press("account.arrival.action");
  await expect(used.matches).toHaveCount(2);
  await open(inApp.page, "/history");
  await expect(inApp.signedOut).toContainText(inApp.t("common.signedOut.moved"));
  await inApp.press("common.signedOut.asGuest");
  await expect(inApp.page.getByText("No matches yet")).toBeVisible();
});
