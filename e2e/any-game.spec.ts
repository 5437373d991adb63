import { readFileSync } from "node:fs";
import {
  ALEX,
  BO,
  bggEntry,
  bggPage,
  bgPlay,
  bgStats,
  ME,
  seat,
  TILES,
} from "../packages/api/src/testing/play-logs";
import { Host } from "./support/host";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const NAMES = ["Ari", "지영", "Bo <b>", "Dan"];

const sizeOf = (png: Buffer) => [png.subarray(1, 4).toString(), png.readUInt32BE(16), png.readUInt32BE(20)];

test("a night of three different games, from the roster to the picture", async ({ page, newDevice }) => {
  const host = new Host(page);
  await open(page, "/");
  await host.follow("Tonight");
  await host.addPeople(NAMES);
  await host.press("night.toPhones");
  await tap(host.dialog.getByRole("button", { name: "지영" }));
  const friend = new Host(await newDevice());
  await open(friend.page, await host.dialog.getByRole("textbox").inputValue());
  await friend.press("history.claim.action");
  await host.press("common.close");

  await test.step("one of our games starts from the roster", async () => {
    await host.follow("The Bloody Inn");
    await expect(
      page.getByRole("list", { name: host.t("companion.seats.order") }).getByRole("listitem"),
    ).toHaveText(NAMES.map((name) => new RegExp(name)));
    await page.goBack();
  });

  await test.step("a score pad by rounds, on a television too", async () => {
    const tv = new Host(await newDevice({ viewport: { width: 1920, height: 1080 } }));
    await host.follow("Score pad");
    await host.newGame("Golf", "lowest");
    await host.press("plays.pad.start");
    await host.press("plays.pad.pickFirst");
    await host.press("plays.pad.screen");
    await open(tv.page, `/join/${await page.locator("[data-code]").textContent()}`);
    await host.press("common.close");
    await tv.reads("goes first");
    await host.keyIn(["12+7-3", "5", "9", "9", "4", "-2", "1", "1"]);
    await page.reload();
    for (const { totals } of [host, tv]) await expect(totals).toHaveText(["20", "3", "10", "10"]);
    await host.press("plays.pad.finish");
    await host.text("plays.placeOf", { name: "Dan" }).selectOption("3");
    await host.save();
    await tv.reads("Won by 지영");
    await tap(host.played.first());
    await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
      /^1지영/,
      /^2Bo <b>/,
      /^3Dan/,
      /^4Ari/,
    ]);
    await page.goBack();
  });

  await test.step("teams, and all together", async () => {
    await host.follow("Log a play");
    await host.newGame("Spies", "teams");
    await host.press("plays.team", { team: "B" });
    await host.save();
    await host.follow("Log a play");
    await host.newGame("Island", "together");
    await host.save();
    await expect(host.alert).toHaveText("Say whether you won or lost.");
    await host.press("plays.together.lost");
    await host.save();
    await expect(host.played).toHaveText([/Golf.*지영 wins/, /Spies.*지영, Dan win/, /Island.*The game won/]);
  });

  await test.step("another play of a known game takes at most 5 taps and the scores", async () => {
    await open(page, "/");
    host.taps = 0;
    await host.follow("Log a play");
    await host.pick("Golf");
    await host.keyIn(["1", "2", "3", "4"]);
    await host.save();
    await expect(host.played).toHaveCount(4);
    expect(host.taps).toBe(3);
    await host.reads("지영 leads");
  });

  await open(friend.page, "/tonight");
  await expect(friend.played).toHaveCount(4);

  await host.follow("The night’s summary and picture");
  const english = await (await host.picture()).getAttribute("src");
  await tap(page.getByRole("group").getByRole("button", { name: "한국어" }));
  const korean = await (await host.picture()).getAttribute("src");
  const [download] = await Promise.all([page.waitForEvent("download"), host.press("night.picture.save")]);
  const saved = readFileSync(await download.path());
  const fetchAs = (device, path) =>
    device.evaluate(async (url) => {
      const response = await fetch(url);
      return {
        status: response.status,
        bytes: [...new Uint8Array(await response.arrayBuffer()).slice(0, 24)],
        length: response.headers.get("content-length"),
      };
    }, path);
  expect([sizeOf(saved), saved.length > 50_000, korean === english]).toEqual([
    ["PNG", 1080, 1350],
    true,
    false,
  ]);

  await test.step("the night is private until it is shared, and its link has a preview", async () => {
    const stranger = new Host(await newDevice());
    await open(stranger.page, "/credits");
    expect((await fetchAs(stranger.page, korean)).status).toBe(404);
    await host.press("night.share.title");
    await host.press("history.match.makeLink");
    const link = await host.dialog.getByRole("textbox").inputValue();
    await open(stranger.page, link);
    await expect(stranger.played).toHaveCount(4);
    const meta = (name) => stranger.page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    const preview = await meta("image");
    expect(await meta("title")).toBe("오늘 밤의 주인공 지영");
    expect(sizeOf(Buffer.from((await fetchAs(stranger.page, preview)).bytes))).toEqual(["PNG", 1200, 630]);
    await host.press("history.match.revoke");
    await host.button("history.match.makeLink").waitFor();
    expect((await fetchAs(stranger.page, preview)).status).toBe(404);
  });
});

test("a pad by categories opens and ends with no network, arrives once, and the game remembers them", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.secureUrl });
  const host = new Host(page);
  await open(page, "/tonight");
  await host.addPeople(["Ari", "Bo"]);
  await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
  await page.context().setOffline(true);
  await open(page, "/pad");
  await host.newGame("Birds", "highest");
  await host.press("plays.pad.byCategories");
  await host.text("plays.pad.categories").fill("Eggs, Food");
  await host.press("plays.pad.start");
  await host.keyIn(["1.5", "2", "4×2", "3"]);
  const otherTab = new Host(await page.context().newPage());
  await open(otherTab.page, "/pad");
  await expect(otherTab.totals).toHaveText(["9.5", "5"]);
  await host.press("plays.pad.finish");
  await host.save();
  await host.reads("Saved on this device");
  await expect(otherTab.totals).toHaveCount(0);
  await page.reload();
  await host.pick("Birds");
  await expect(host.text("plays.pad.categories")).toHaveValue("Eggs, Food");
  await page.context().setOffline(false);
  await expect(page.getByText("Saved on this device")).toHaveCount(0);
  await open(page, "/history");
  await expect(host.matches).toHaveText([/Birds.*Ari\s9.5 · Bo\s5/]);

  await tap(host.matches);
  await host.follow("Correct");
  await host.text("plays.scoreOf", { name: "Bo" }).fill("10");
  await host.save();
  await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveText([
    /^1Bo/,
    /^2Ari/,
  ]);
});

test("other apps' files are previewed and imported, their people merged and parted, and it is all undone", async ({
  page,
}) => {
  const host = new Host(page);
  const plays = [
    bgPlay(1, TILES, [seat(ME, "9", true), seat(ALEX, "5")], { bggId: 101, comments: "=1+1" }),
    bgPlay(2, TILES, [seat(ME, "1"), seat(BO, "5", true)]),
    bgPlay(3, TILES, [seat(ME)], { playDate: "someday" }),
  ];
  await open(page, "/history");
  await host.chooseFiles({
    "export.json": Buffer.from(`\ufeff${bgStats(plays)}`, "utf16le"),
    "plays.xml": bggPage(bggEntry(102), bggEntry(101)),
    "photo.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]),
  });
  await expect(host.dialog).toContainText(
    /photo\.png: That .*You played 2 and won 1.*3 new, 1 already here.*Play 3 · Tiles · someday/,
  );
  await host.press("history.transfer.confirm");
  await expect(host.dialog).toContainText("3 added");
  const download = async (key) =>
    readFileSync(
      await (await Promise.all([page.waitForEvent("download"), host.press(key)]))[0].path(),
      "utf8",
    );
  expect(await download("history.transfer.csv")).toContain(
    ",지영,1,9,1,1,,,0,Highest score,11,,,'=1+1,1,\r\n",
  );
  expect(JSON.parse(await download("history.transfer.bgStats"))).toMatchObject({
    plays: { length: 3 },
    games: [{ name: "Tiles", bggId: 11 }],
  });
  await host.press("common.close");

  await host.tab("statistics");
  await expect(host.total("plays")).toHaveText("3");
  await expect(host.total("winRate")).toHaveText("50%");
  await host.tab("names");
  const people = page.getByRole("main").getByRole("listitem");
  await host.press("history.names.edit", { name: "Alex" });
  await host.text("history.names.sameAs").selectOption({ label: "지영" });
  await host.press("history.names.merge", { name: "지영" });
  await expect(host.alert).toContainText("played in the same match");
  await host.text("history.names.sameAs").selectOption({ index: 1 });
  await tap(page.getByRole("button", { name: /^Merge into Bo/ }));
  await expect(people).toHaveText([/^Bo.*2 matches/, /^지영/]);
  await host.press("history.names.unmerge");
  await expect(people).toHaveCount(3);

  await open(page, "/history");
  await host.press("history.transfer.title");
  await host.press("history.transfer.undo");
  await host.press("history.transfer.undoAction");
  await expect(host.matches).toHaveCount(0);
});

test("a pad for eight cuts no number short, on a phone or a television, and shows who leads", async ({
  page,
  newDevice,
}) => {
  const [host, tv] = [new Host(page), new Host(await newDevice({ viewport: { width: 1920, height: 1080 } }))];
  await open(page, "/tonight");
  await host.addPeople([...NAMES, "Emma", "Finn", "Christopher", "Hannah"]);
  await host.follow("Score pad");
  await host.newGame("Tricks", "highest");
  await host.press("plays.pad.start");
  await host.press("plays.pad.screen");
  await open(tv.page, `/join/${await page.locator("[data-code]").textContent()}`);
  await host.press("common.close");
  await host.keyIn(["20", "-10", "40", "50", "0", "-120", "60", "140"]);
  await host.press("plays.keypad.done");
  await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem").first()).toHaveText(
    "1Hannah140",
  );
  await expect(tv.totals.last()).toHaveText("140");
  for (const device of [page, tv.page]) {
    const cut = await device
      .locator("[data-total], [data-score-field]")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(cut).toBe(0);
  }
});
