import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openDatabase, restoreBackup } from "../packages/db/src";
import { Innkeeper } from "./support/players";
import { Server } from "./support/server";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

test("a game is reviewed in a worker, replayed on the board, linked to, and tried again", async ({
  server,
  newDevice,
}) => {
  test.setTimeout(240_000);
  const page = await newDevice({ baseURL: server.secureUrl });
  const player = new Innkeeper(page);
  await player.host("bloody-inn", "Ari");
  await player.noTimer();
  await player.start();
  await player.passToTheEnd();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const costliest = page.getByRole("list", { name: "The decisions that cost most" }).getByRole("listitem");

  await test.step("the review shows its progress, and asks the server only for the match", async () => {
    const asked = new Set();
    const note = (request) => asked.add(/\/api\/trpc\/([\w.]+)/.exec(request.url())?.[1]);
    page.on("request", note);
    const worker = page.waitForEvent("worker");
    await tap(page.getByRole("link", { name: "Review your game" }));
    await worker;
    await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]/);
    await expect(costliest).toHaveCount(3, { timeout: 60_000 });
    page.off("request", note);
    expect([...asked].filter(Boolean).sort()).toEqual(["history.match", "history.replay"]);
    await expect(page.getByRole("figure")).toContainText("Expected final score");
    const costs = (await costliest.getByText(/^about −/).allTextContents()).map((text) =>
      Number(/\d+/.exec(text)),
    );
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    for (const item of await costliest.all()) await expect(item).toContainText(/PlayedPass.*Better.*\dF/);
  });

  const day = /Day (\d+)/.exec(await costliest.first().getByRole("heading").textContent())?.[1];
  const isThatDay = new RegExp(`Day ${day}\\b|The last day`);
  await test.step("the board opens at that moment, steps, and shows the deck only when asked", async () => {
    await tap(costliest.first().getByRole("link", { name: "See it" }));
    await expect(page.locator("header")).toContainText(isThatDay);
    await expect(page.getByRole("region", { name: "The inn" })).toBeVisible();
    const at = () => Number(new URL(page.url()).searchParams.get("at"));
    const before = at();
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("region", { name: "Replay" })).toContainText("Ari · Pass");
    await expect.poll(at).toBe(before + 1);
    await page.getByRole("slider").press("End");
    await player.press("history.replay.back");
    await player.press("history.replay.back");
    await expect(page.locator("header")).toContainText("The last day");
    await expect(page.getByText(player.t("bloodyInnLive.lastNight"))).toBeVisible();
    await page.getByRole("slider").fill("0");
    await expect(page.locator("header")).toContainText("Day 1");
    await expect(page.getByRole("region", { name: "What was hidden" })).toHaveCount(0);
    await player.press("replay.everything");
    await expect(
      page.getByRole("list", { name: "The deck, from the top" }).getByRole("listitem"),
    ).toHaveCount(35);
  });

  await test.step("a link opens the same moment for a stranger, once the match is shared", async () => {
    await page.getByRole("slider").fill("9");
    await player.press("replay.link.title");
    const link = () => player.dialog.getByRole("textbox").inputValue();
    const stranger = await newDevice();
    await open(stranger, await link());
    await expect(stranger.getByRole("heading")).toHaveText(player.t("history.match.missing"));
    await player.press("replay.link.open");
    await expect.poll(link).toContain("share=");
    await open(stranger, await link());
    await expect(stranger.getByRole("slider")).toHaveValue("9");
    await expect(stranger.getByRole("region", { name: "What was hidden" })).toBeVisible();
  });

  await test.step("the review is still there, and practice goes on from its moment, through a reload", async () => {
    await page.goBack();
    await tap(costliest.first().getByRole("link", { name: "Try it from here" }));
    await expect(page.locator("header")).toContainText(isThatDay);
    await player.press("bloodyInnLive.choices.hint");
    await expect(page.getByText(/the bot expects to finish near/)).toBeVisible();
    const before = await player.headline.textContent();
    await player.press("bloodyInnLive.choices.pass");
    await expect(player.headline).not.toHaveText(before);
    await page.reload();
    await player.button("bloodyInnLive.choices.takeBack").waitFor();
    await player.passToTheEnd("bloodyInnReview.practice.again");
    await expect(page.getByText(/^This time: \d+F\. In the match: \d+F/)).toBeVisible();
    await open(page, "/history");
    await expect(page.getByRole("main").getByRole("listitem").getByRole("link")).toHaveCount(1);
  });
});

test("against bots an action can still be taken back after they have moved, and a coached game keeps its coach", async ({
  page,
}) => {
  const player = new Innkeeper(page);
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  const buzzes = () => page.evaluate(() => window.buzzes);
  await open(page, "/bloody-inn/live?bots");
  await expect(async () => {
    await player.button("bloodyInnLive.choices.lodgeRest").evaluateAll((buttons) => buttons[0]?.click());
    await expect(player.headline).toHaveText(/^Your action 1/, { timeout: 1000 });
  }).toPass();
  const table = page.getByRole("region", { name: "The inn" });
  const before = await table.textContent();
  const buzzed = await buzzes();
  await player.pass();
  await expect(player.headline).toHaveText(/^Your action 2/, { timeout: 20_000 });
  await expect.poll(buzzes).toBe(buzzed + 1);
  await expect(player.headline).toBeFocused();
  await player.press("bloodyInnLive.choices.takeBack");
  await expect(player.headline).toHaveText(/^Your action 1/);
  await expect(table).toHaveText(before);
  await player.press("common.menu");
  await player.unfold(player.t("live.alerts.title"));
  await player.toggle("live.alerts.signal");
  await player.press("common.close");
  await player.pass();
  await expect(player.headline).toHaveText(/^Your action 2/, { timeout: 20_000 });
  expect(await buzzes()).toBe(buzzed + 1);

  await page.setViewportSize({ width: 320, height: 553 });
  await open(page, "/bloody-inn/live?coach");
  await page.locator("[data-coach]").waitFor();
  await open(page, "/");
  await tap(page.getByRole("link").filter({ has: page.getByText("Player", { exact: true }) }));
  await page.locator("[data-coach]").waitFor();
  const isUncovered = (card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return [y + 5, y + height - 5].every((top) =>
      card.contains(document.elementFromPoint(x + width / 2, top)),
    );
  };
  await expect.poll(() => page.locator("[data-lit]").first().evaluate(isUncovered)).toBe(true);
});

test("matches from the release replay on the board, and Last Night's secrets show only when asked for", async ({
  newDevice,
}) => {
  const fixture = (name) =>
    fileURLToPath(new URL(`../packages/api/fixtures/ff7be77/${name}`, import.meta.url));
  const { rooms } = JSON.parse(readFileSync(fixture("tables.json"), "utf8"));
  const server = new Server();
  await restoreBackup(server, fixture("tables.nkbackup"));
  const database = await openDatabase(server);
  const idOf = (game) => rooms[`${game}/digital, over`].table;
  for (const game of ["bloody-inn", "last-night"])
    await database.prisma.match.update({ where: { id: idOf(game) }, data: { shareKey: idOf(game) } });
  await database.close();
  await server.start();
  try {
    const page = await newDevice({ baseURL: server.plainUrl });
    const reader = new Innkeeper(page);
    for (const game of ["bloody-inn", "last-night"]) {
      await open(page, `/history/${idOf(game)}?share=${idOf(game)}`);
      const winner = await reader.result
        .getByRole("listitem")
        .first()
        .getByText(/^(Ari|Bo|Cho)$/)
        .textContent();
      await tap(page.getByRole("link", { name: "Replay on the board" }));
      await reader.button("replay.everything").waitFor();
      // Every moment is drawn, and the test fails if one throws.
      await page.evaluate(async () => {
        const slider = document.querySelector("input[type=range]");
        while (slider.value !== slider.max) {
          dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          await new Promise((resolve) => setTimeout(resolve));
        }
      });
      await expect(reader.result.getByRole("listitem").first()).toContainText(winner);
    }
    await page.getByRole("slider").fill("1");
    await expect(page.getByText(/is missing|is dealt/)).toHaveCount(0);
    await reader.press("replay.everything");
    const hidden = page.getByRole("region", { name: "What was hidden" });
    await expect(hidden).toContainText(/Evidence \d is missing/);
    await expect(
      hidden.getByRole("rowheader").filter({ hasText: reader.t("lastNight.cards.described.culprit") }),
    ).toHaveCount(1);
  } finally {
    await server.dispose();
  }
});
