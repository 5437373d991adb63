import { Innkeeper } from "./support/players";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const NAMES = ["Ari", "Bo", "Cho"];
const SIZES = [
  { width: 360, height: 740 },
  { width: 820, height: 1180 },
  { width: 1280, height: 720 },
];

/** Answers whatever is asked: bury if possible, else build, else kill or bribe in turn. Returns what it did. */
async function answer(player: Innkeeper, name: string, turn: number) {
  const { page } = player;
  for (const choice of ["lodgeRest", "endNight", "payFine", "dismiss"]) {
    if (await player.button(`bloodyInnLive.choices.${choice}`).count())
      return player.press(`bloodyInnLive.choices.${choice}`).then(() => choice);
  }
  const mine = (group: string) => player.group(`bloodyInnLive.${group}`, { name }).getByRole("button");
  const guests = page
    .getByRole("region", { name: "The inn" })
    .getByRole("listitem")
    .getByRole("button", { name: /rank [01]/ });
  if (await player.use(mine("corpsesOf"), "bury")) return "bury";
  if (await player.use(mine("handOf").filter({ has: page.getByRole("img", { name: /rank 1/ }) }), "build"))
    return "build";
  const verb = turn % 2 ? "kill" : "bribe";
  if (await player.use(guests, verb)) return verb;
  await player.press("bloodyInnLive.choices.pass");
  await page.locator("[data-confirm]").evaluateAll((buttons) => buttons[0]?.click());
  return "pass";
}

test("three browsers, one of them a phone, play a whole game through the screens", async ({ newDevice }) => {
  test.setTimeout(480_000);
  const players = await Promise.all(
    SIZES.map(
      async (viewport) =>
        new Innkeeper(
          await newDevice({ viewport, reducedMotion: viewport.width > 1000 ? "no-preference" : "reduce" }),
        ),
    ),
  );
  const [host] = players;
  const code = await host.host("bloody-inn", NAMES[0]);
  for (const seat of [1, 2]) await players[seat].join(code, NAMES[seat]);
  await host.unfold("Rules and options");
  await tap(host.page.getByRole("button", { name: /^Published/ }));
  await host.button("bloodyInn.ruleSets.short").waitFor();
  await host.noTimer();
  await host.start();

  /** The seat whose tab says that it is their turn, or -1 once the game is over. */
  const whoIsAsked = async () => {
    let seat = -1;
    await expect
      .poll(
        async () => {
          seat = (await Promise.all(players.map(({ page }) => page.title()))).findIndex((title) =>
            title.includes("Your turn"),
          );
          return seat >= 0 || (await host.result.count()) > 0;
        },
        { intervals: [50] },
      )
      .toBe(true);
    return seat;
  };
  const done = new Set();
  for (let turn = 0, seat = await whoIsAsked(); seat >= 0; turn++, seat = await whoIsAsked()) {
    const player = players[seat];
    await player.skipMorning();
    await expect(player.headline).not.toHaveText("A new day dawns");
    const before = await player.headline.textContent();
    const moved = () => expect(player.headline).not.toHaveText(before);
    if (before.startsWith("Your action 1") && !done.has("takeBack")) {
      await player.press("bloodyInnLive.choices.launder");
      await tap(player.dialog.getByRole("button", { name: /^Cash 1 check/ }));
      await moved();
      await player.press("bloodyInnLive.choices.takeBack");
      await expect(player.page.getByRole("img", { name: "5F of 40F in cash" })).toHaveCount(3);
      done.add("takeBack");
    }
    done.add(await answer(player, NAMES[seat], turn));
    await moved();
    expect(await host.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  expect([...done]).toEqual(
    expect.arrayContaining(["takeBack", "bribe", "kill", "bury", "lodgeRest", "endNight"]),
  );

  for (const { result } of players) await expect(result.getByRole("listitem")).toHaveCount(3);
  const finals = await Promise.all(players.map(({ result }) => result.textContent()));
  expect(finals).toEqual([finals[0], finals[0], finals[0]]);
  await expect(host.page.getByText("Wealth by day").first()).toBeVisible();
  await host.press("bloodyInnLive.log.title");
  await expect(host.dialog).toContainText("The second season begins");
});

test("a new player follows the coach through all five actions, with motion on", async ({ newDevice }) => {
  const page = await newDevice({ reducedMotion: "no-preference" });
  const player = new Innkeeper(page);
  await open(page, "/");
  await tap(page.getByRole("link", { name: "Learn" }));
  const coach = page.locator("[data-coach]");
  for (let topic = ""; topic !== "done"; ) {
    await expect(async () => {
      await player.skipMorning();
      topic = await coach.getAttribute("data-coach", { timeout: 300 });
    }).toPass();
    if (topic === "done") break;
    const before = await player.headline.textContent();
    if (topic === "dawn")
      await tap(page.getByRole("button", { name: /On to morning|Pay the fine|Let them go/ }));
    else if (topic === "wait") await player.press("bloodyInnLive.choices.pass");
    else if (topic === "launder" || topic === "wages") {
      await player.press("bloodyInnLive.choices.launder");
      const name = topic === "wages" ? /^Cash 1/ : /^(Buy|Cash) 1/;
      await tap(player.dialog.getByRole("button", { name }).first());
    } else await tap(page.locator("[data-lit]").first());
    await page.locator("[data-confirm]").evaluateAll((buttons) => buttons[0]?.click());
    await expect(player.headline).not.toHaveText(before);
  }
  await expect(page.getByText("✓")).toHaveCount(5);
});

test("one tap starts a game against bots, which gives hints and waits on the home screen", async ({
  page,
}) => {
  const player = new Innkeeper(page);
  await open(page, "/");
  await tap(page.getByRole("link", { name: "Play bots now" }).nth(1));
  await expect(async () => {
    await player.button("bloodyInnLive.choices.lodgeRest").evaluateAll((buttons) => buttons[0]?.click());
    await expect(player.headline).toHaveText(/^Your action/, { timeout: 1000 });
  }).toPass();
  await player.press("bloodyInnLive.choices.hint");
  await expect(page.getByText(/the bot expects to finish near \d+F/)).toBeVisible();
  await open(page, "/");
  await expect(page.getByRole("region", { name: "Carry on" })).toContainText("Your turn");
  await expect(page).toHaveTitle("(1) Your turn · Nightkeeper");

  const home = (headers) =>
    page.evaluate((headers) => fetch("/", { headers }).then((page) => page.text()), headers);
  await expect.poll(() => home({})).toContain("?table=");
  expect(await home({ "x-offline-copy": "1" })).not.toContain("?table=");
});
