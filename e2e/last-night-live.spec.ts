import { Detective } from "./support/players";
import { expect, test } from "./support/test";
import { fakeVoice, said } from "./support/voice";
import { open, tap } from "./support/words";

const NAMES = ["Ari", "<b>Bo</b>", "초롱", "Dan", "Eun"];
const MARKUP = '<img src=x onerror="document.title=1">';

test("five phones and a shared screen play a whole match, through a reload, a dropped connection and a restart", async ({
  newDevice,
  server,
}) => {
  test.setTimeout(420_000);
  const screen = new Detective(
    await newDevice({ viewport: { width: 1280, height: 720 }, reducedMotion: "no-preference" }),
  );
  const phones = await Promise.all(
    NAMES.map(
      async (_, seat) =>
        new Detective(await newDevice(seat === 2 ? { locale: "ko" } : {}), seat === 2 ? "ko" : "en"),
    ),
  );
  const everyone = (action) => Promise.all(phones.map(action));
  for (const { page } of [screen, ...phones]) await fakeVoice(page);
  await phones[4].page.clock.install({ time: Date.now() + 300_000 });
  const line = { up: true, cut() {} };
  await phones[3].page.routeWebSocket("**/api/ws*", (socket) => {
    if (!line.up) return void socket.close();
    socket.connectToServer();
    line.cut = () => socket.close();
  });

  const code = await screen.host("last-night", null);
  await open(phones[0].page, "/join");
  await phones[0].page.getByRole("textbox").fill(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await phones[0].press("live.join.action");
  await phones[0].nameBox.fill(NAMES[0]);
  await phones[0].press("live.sit");
  await phones[0].press("live.lobby.ready");
  for (const seat of [1, 2, 3, 4]) await phones[seat].join(code, NAMES[seat]);
  await phones[1].say(MARKUP);
  await expect(screen.page.getByText(MARKUP)).toBeVisible();
  await screen.press("live.lobby.setUp");
  await screen.unfold("Rules and options");
  await screen.option("lastNight.options.shortMatch");
  await screen.option("lastNight.options.everyCardWorthOne");
  await screen.noTimer();
  await screen.press("common.close");
  await screen.start();

  const points = NAMES.map(() => 0);
  for (const number of [1, 2, 3]) {
    await everyone((phone) => phone.at("evidence"));
    if (number === 1) {
      // One phone's clock is five minutes fast.
      const left = await Promise.all(
        [screen, phones[4]].map(async ({ page }) =>
          Number((await page.getByRole("timer").textContent()).slice(2)),
        ),
      );
      expect(Math.abs(left[0] - left[1])).toBeLessThanOrEqual(2);
    }
    const secrets = await everyone((phone) => phone.peek("lastNightLive.holdForRole"));
    const [police, culprit, witness] = ["police", "culprit", "witness"].map((role) =>
      secrets.findIndex(([card], seat) => card === phones[seat].t(`lastNight.cards.described.${role}`)),
    );
    const missing = secrets[culprit][1].match(/\d/)[0];
    expect(secrets.filter((cards) => /\d/.test(cards[1]))).toHaveLength(1);

    await everyone((phone) => phone.at("draft"));
    const cardsOf = ({ hand }) =>
      hand.getByRole("img").evaluateAll((all) => all.map((card) => card.ariaLabel));
    const dealt = await everyone(cardsOf);
    await Promise.all(phones.slice(0, 3).map((phone) => phone.keepBoth()));
    await expect(screen.page.getByText("Waiting for Dan, Eun", { exact: true })).toBeVisible();
    if (number === 1) await phones[3].page.reload();
    else {
      line.up = number !== 2;
      await (number === 2 ? line.cut() : server.kill());
      await expect(phones[3].page.getByText("Reconnecting")).toBeVisible();
      line.up = true;
      await server.start();
      await everyone(({ page, t }) => expect(page.getByText(t("common.reconnecting"))).toHaveCount(0));
    }
    await expect.poll(() => cardsOf(phones[3])).toEqual(dealt[3]);
    await Promise.all(phones.slice(3).map((phone) => phone.keepBoth()));

    await everyone((phone) => phone.at("testimony"));
    await phones[0].press("lastNightLive.claim.other");
    await tap(
      phones[0].group("lastNightLive.claim.saw").getByRole("button", { name: `Evidence ${missing}` }),
    );
    await tap(phones[0].dialog.getByRole("button", { name: `“I saw evidence ${missing}”` }));
    await expect(phones[2].page.getByText(`증거 ${missing}번을 봤어요`, { exact: true })).toBeVisible();
    await everyone((phone) => phone.place());

    await everyone((phone) => phone.at("culpritMove"));
    const piles = await everyone((phone) => phone.peek("lastNight.holdToSee"));
    expect(
      piles.map((pile, seat) => [
        pile.length,
        pile.includes(phones[seat].t("lastNight.cards.described.unknown")),
      ]),
    ).toEqual(NAMES.map((_, seat) => [5, seat !== culprit]));
    await everyone((phone, seat) =>
      phone.press(`lastNight.fields.${seat === culprit ? "void" : "killPlus"}`),
    );
    await expect(screen.headline).toHaveText("Nobody is marked");

    await phones[police].tapSeat(NAMES[culprit]);
    await phones[police].press("lastNight.cards.described.evidence", { value: missing });
    await phones[police].press("lastNight.accuseConfirm", { name: NAMES[culprit], evidence: missing });
    await expect(screen.headline).toHaveText("The police wins");
    await phones[police].tapSeat(NAMES[witness]);
    await phones[police].press("lastNight.gift.confirm", { name: NAMES[witness] });
    for (const seat of [police, witness]) points[seat]++;
    const recap = screen.page.getByRole("list", { name: "Recap of the case" });
    await expect(recap.getByRole("listitem").first()).toContainText(`I saw evidence ${missing} ✕ false`);
    if (number < 3) await everyone((phone) => phone.press("lastNightLive.nextCaseReady"));
  }

  // Each screen goes on to the points by itself.
  await screen.page.getByRole("list", { name: "Standings" }).waitFor();
  const standings = screen.page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(standings).toHaveCount(5);
  for (const [seat, name] of NAMES.entries())
    await expect(standings.filter({ hasText: name }).locator("[data-score]")).toHaveText(
      points[seat] ? `+${points[seat]}` : "0",
    );
  expect((await said(screen.page)).map(({ text }) => text)).toContain("The case is solved. The police wins.");
  expect(await said(phones[1].page)).toEqual([]);
  await expect(screen.page.locator("img, b > b")).toHaveCount(0);

  await phones[0].press("common.rematch");
  await phones[1].press("live.joinRematch");
  await expect(screen.page.locator("[data-code]")).not.toHaveText(code);
  await expect(phones[1].page.getByRole("list", { name: "Seats" }).getByRole("listitem")).toHaveCount(5);
});

test("a wrong code is explained, a name that is taken is refused, and KakaoTalk's browser joins in place", async ({
  newDevice,
}) => {
  const host = new Detective(await newDevice());
  const guest = new Detective(
    await newDevice({
      userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 KAKAOTALK 10.8.0",
    }),
  );
  await guest.page.addInitScript(() =>
    Object.defineProperty(window, "speechSynthesis", { value: undefined }),
  );
  const code = await host.host("last-night", "Ari");
  await open(guest.page, "/join/000000");
  await expect(guest.alert).toHaveText(guest.t("refusals.noSuchCode"));
  await open(guest.page, `/join/${code}`);
  await guest.nameBox.fill(" ARI");
  await guest.press("live.sit");
  await expect(guest.alert).toHaveText(guest.t("refusals.nameTaken"));
  await guest.nameBox.fill("Bo");
  await guest.press("live.sit");
  await host.press("live.members.manage", { name: "Bo" });
  await host.press("live.members.kick");
  await host.press("live.members.kick", {}, host.dialog);
  await expect(guest.page.getByText(guest.t("refusals.removed"))).toBeVisible();
});
