import { readFileSync } from "node:fs";
import { freePort } from "../packages/db/src/testing/postgres-server";
import { Bookkeeper } from "./support/bookkeeper";
import { historyFile } from "./support/history-file";
import { IN_KAKAOTALK, Member, PASSWORD } from "./support/member";
import { startOpenId } from "./support/openid";
import { Innkeeper } from "./support/players";
import { Server } from "./support/server";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

test("a guest plays, signs up, claims a companion seat, and sees both matches from a second browser too", async ({
  newDevice,
}) => {
  const [phone, rivalPhone, hostPhone, laptop] = await Promise.all([0, 1, 2, 3].map(() => newDevice()));
  const [jin, rival] = [new Innkeeper(phone), new Innkeeper(rivalPhone)];
  const code = await jin.host("bloody-inn", "Jin");
  await rival.join(code, "Sol");
  await jin.noTimer();
  await jin.start();

  await jin.press("common.menu");
  await tap(jin.dialog.getByRole("link", { name: "Account" }));
  await new Member(phone).signUp("Jin");
  await expect(phone.getByRole("group", { name: "Hand of Jin" })).toBeAttached();
  await Promise.all([jin.passToTheEnd(), rival.passToTheEnd()]);
  const scoreOf = async (name) =>
    Number(
      (
        await jin.result
          .getByRole("listitem")
          .filter({ hasText: name })
          .locator("> :last-child")
          .textContent()
      ).slice(0, -1),
    );
  const [score, rivalScore] = [await scoreOf("Jin"), await scoreOf("Sol")];

  // At the real table Jin buries 26F under the Barn, and ends on 15 + 26.
  const table = new Bookkeeper(hostPhone);
  await table.setUpGuided(["진", "Host"]);
  await table.start();
  await table.verbs("kill", "pass");
  await table.bury(26);
  await jin.takeName(await table.shareCode(), "진");
  await table.stop();
  await table.scores();
  await table.button("companion.sync.synced").waitFor();

  const second = new Member(laptop);
  await second.signIn("jin", "a wrong one");
  await expect(second.alert).toHaveText("That name and password do not match.");
  await second.signIn("jin");
  await expect(laptop).toHaveURL(/\/history$/);
  for (const member of [new Member(phone), second]) {
    await open(member.page, "/history");
    await expect(member.matches).toHaveText([/진\s41F · Host\s15F.*Real cards/, /Online/]);
    await member.tab("statistics");
    await expect(member.total("plays")).toHaveText("2");
    await expect(member.total("winRate")).toHaveText(score >= rivalScore ? "100%" : "50%");
    await expect(member.total("best")).toHaveText(`${Math.max(41, score)}F`);
    await expect(member.total("mean")).toHaveText(`${(41 + score) / 2}F`);
    await expect(member.page.getByText("Burials")).toHaveText("Burials 13.0F");
    await expect(member.page.getByRole("table", { name: "Rating on this site" })).toContainText("Sol");
  }

  await second.tab("history");
  await tap(second.matches.first());
  for (const _ of [1, 2]) await second.press("history.replay.next");
  await expect(
    laptop.getByRole("region", { name: "Replay" }).getByRole("img", { name: "31F of 40F in cash" }),
  ).toBeVisible();
  await second.press("history.match.share");
  await second.press("history.match.makeLink");
  await open(rivalPhone, await second.dialog.getByRole("textbox").inputValue());
  await expect(rival.result).toContainText("41F");
  await second.press("history.match.revoke");
  await second.button("history.match.makeLink").waitFor();
  await rivalPhone.reload();
  await expect(rival.headline).toHaveText("No such match");

  await open(laptop, "/account");
  await second.press("account.signOutEverywhere");
  await expect(laptop).toHaveURL(/\/$/);
  await open(phone, "/history");
  await new Member(phone).press("common.signedOut.asGuest");
  await expect(phone.getByText("No matches yet")).toBeVisible();
});

test("a long import shows how far it has come", async ({ page }) => {
  const member = new Member(page);
  await open(page, "/history");
  await member.press("history.transfer.title");
  const file = { name: "history.json", mimeType: "application/json", buffer: Buffer.from(historyFile(8000)) };
  await member.dialog.locator("input[type=file]").setInputFiles(file);
  await member.press("history.transfer.confirm");
  const bar = page.getByRole("progressbar", { name: "Importing matches" });
  await expect(bar).toHaveAttribute("aria-valuenow", /^[1-9]/);
  await expect(member.dialog).toContainText("8,000 added", { timeout: 120_000 });
  await expect(bar).toHaveCount(0);
});

test("a history leaves as CSV and JSON, and comes into another once", async ({ newDevice }) => {
  const [from, to] = [new Member(await newDevice()), new Member(await newDevice())];
  await from.enter("last-night", { '지영 "짱"': "３점", "=1+1": "−2", Bo: " 0 " });
  await from.press("history.transfer.title");
  const download = async (key) =>
    (await Promise.all([from.page.waitForEvent("download"), from.press(key)]))[0]
      .path()
      .then((path) => readFileSync(path));
  const csv = (await download("history.transfer.csv")).toString();
  expect(csv).toMatch(/^\ufeffMatch,Ended,/);
  expect(csv).toContain(',"지영 ""짱""",1,3,1,0\r\n');
  expect(csv).toContain(",'=1+1,3,-2,0,0\r\n");

  const json = await download("history.transfer.json");
  await open(to.page, "/history");
  await to.press("history.transfer.title");
  for (const [buffer, told] of [
    [json.subarray(0, -9), "cut off"],
    [Buffer.from(csv), "a CSV file"],
    [Buffer.from(`\ufeff${json}`, "utf16le"), "1 new, 0 already"],
    [json, "0 new, 1 already"],
  ]) {
    await to.dialog
      .locator("input[type=file]")
      .setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
    await expect(to.dialog).toContainText(told);
    if (!told.includes("new")) continue;
    await to.press("history.transfer.confirm");
    await expect(to.dialog).toContainText(told.replace("new", "added"));
  }
  await to.press("common.close");
  await expect(to.matches).toHaveText([/지영 "짱"\s\+3.*Imported/]);

  await tap(to.page.getByText("Filter", { exact: true }));
  for (const [label, count] of [
    ["games.bloody-inn.name", 0],
    ["games.last-night.name", 1],
    ["history.ways.online", 0],
    ["history.ways.companion", 1],
  ]) {
    await to.press(label);
    await expect(to.matches).toHaveCount(count);
  }
});

test("a recovery code that a reload lost is made again, and replaces a password that is locked; the account is then deleted", async ({
  newDevice,
}) => {
  const [first, later] = [new Member(await newDevice()), new Member(await newDevice())];
  await open(first.page, "/account");
  await expect(first.button("account.providers.kakao")).toHaveCount(0);
  await first.field("account.name").fill("하늘");
  await first.field("account.password").fill(PASSWORD);
  await first.press("account.actions.signUp");
  await first.page.locator("[data-recovery]").waitFor();
  await first.page.reload();
  await expect(first.page.getByText(first.t("account.recovery.unsaved"))).toBeVisible();
  await first.field("account.recovery.confirm").fill(PASSWORD);
  await first.press("account.recovery.make");
  const code = await first.page.locator("[data-recovery]").textContent();
  await first.press("account.recovery.saved");
  await expect(first.page.getByText(first.t("account.recovery.renew"))).toBeVisible();
  await later.signIn("하늘", "forgotten");
  for (let tries = 1; tries <= 8; tries++) {
    await expect(later.button("account.actions.signIn")).toHaveAttribute("aria-disabled", "false");
    await later.press("account.actions.signIn");
  }
  await expect(later.alert).toHaveText("That was too many tries. Try again in 5 minutes.");
  await later.press("account.modes.recover");
  await later.field("account.recovery.code").fill(code.toLowerCase());
  await later.field("account.newPassword").fill("a new password");
  await later.press("account.actions.recover");
  await expect(later.page.locator("[data-recovery]")).not.toHaveText(code);
  await open(later.page, "/account");
  await tap(later.page.getByText("Delete my account"));
  await later.field("account.delete.confirm").fill("a new password");
  await later.press("account.delete.action");
  await expect(later.page).toHaveURL(/\/$/);
  await first.signIn("하늘", "a new password");
  await expect(first.alert).toBeVisible();
});

test("Kakao and Google sign a guest in through OpenID, with their history, and Google from outside KakaoTalk", async ({
  newDevice,
}) => {
  const port = await freePort();
  const baseURL = `http://party.test:${port}`;
  const openId = await startOpenId(
    ["kakao", "google"].map((id) => `${baseURL}/api/auth/callback/${id}`),
    "김밤지",
  );
  const keys = ["KAKAO", "GOOGLE"].flatMap((name) => [
    [`${name}_ISSUER`, openId.issuer],
    [`${name}_CLIENT_ID`, "nightkeeper"],
    [`${name}_CLIENT_SECRET`, "a secret"],
  ]);
  const server = Object.assign(new Server(Object.fromEntries(keys)), { port });
  try {
    await server.start();
    for (const [provider, matches] of [
      ["kakao", 1],
      ["kakao", 2],
      ["google", 1],
    ]) {
      const member = new Member(await newDevice({ baseURL }));
      await member.enter("bloody-inn", { Ari: 50 });
      await open(member.page, "/account");
      await member.press(`account.providers.${provider}`);
      await expect(member.page).toHaveURL(`${baseURL}/history`);
      await expect(member.matches).toHaveCount(matches);
      await open(member.page, "/account");
      await expect(member.headline).toHaveText("김밤지");
    }

    const [inApp, outside] = [
      new Member(await newDevice({ baseURL, ...IN_KAKAOTALK })),
      new Member(await newDevice({ baseURL })),
    ];
    await inApp.enter("bloody-inn", { Bo: 60 });
    await open(inApp.page, "/account");
    await inApp.button("account.providers.kakao").waitFor();
    await expect(inApp.button("account.providers.google")).toHaveCount(0);
    await open(outside.page, await inApp.openOutside());
    await outside.press("account.arrival.action");
    await outside.press("account.providers.google");
    await expect(outside.matches).toHaveCount(2);
    await open(inApp.page, "/history");
    await expect(inApp.signedOut).toBeVisible();
  } finally {
    openId.stop();
    await server.dispose();
  }
});
