import { decide } from "../../packages/bots/src";
import { newKey } from "../support/puppet";
import { openLobby, type Trip } from "./room";

export const OPTIONS = {
  ruleSet: "published",
  length: "long",
  unlimitedWealth: false,
  lodgeInRoomOrder: false,
};

/** Plays as the bots would, and passes each move to `onMove` until that says to stop or the game is over. */
export async function playInn(puppets, onMove: (move, view) => unknown) {
  for (let seat = 0; ; ) {
    const game = await puppets[seat].game();
    if (game?.view.result) return;
    if (!game?.asked.includes(seat)) {
      seat = game?.asked[0] ?? seat;
      continue;
    }
    const { view } = game;
    const { move } = decide({
      module: "bloody-inn/digital",
      level: "normal",
      seat,
      view,
      seed: newKey(),
      budget: { iterations: 1 },
    });
    await puppets[seat].play(move);
    if (await onMove(move, (await puppets[seat].game()).view)) return;
  }
}

/** A long game of four, with a look at the first time that each thing happens, and at the crowded end. */
export async function inn(trip: Trip) {
  const { room, puppets, host, names, fill } = await openLobby(trip, "bloody-inn/digital", OPTIONS, 4);
  const mornings = ({ page, t }) => page.getByRole("list", { name: t("bloodyInn.morning.title") });
  const atStep = (step: string) => async (watcher) =>
    mornings(watcher)
      .locator("[aria-current=step]")
      .filter({ hasText: watcher.t(`bloodyInn.morning.${step}`) })
      .count();
  const morningOver = async (watcher) => (await mornings(watcher).count()) === 0;

  await fill();
  await room.moment("lobby", (watcher) => watcher.shows(names[3]));
  await host.command({ type: "start" });
  await room.moment("evening", async ({ page }) => page.locator("[data-deck]").count());

  const seen = new Set();
  const first = (what: string) => !seen.has(what) && seen.add(what);
  await playInn(puppets, async (move, view) => {
    if (view.phase === "fines" && first("fine"))
      await room.moment(
        "fine",
        async (watcher) =>
          (await atStep("police")(watcher)) &&
          !(await watcher.shows(watcher.t("bloodyInn.morning.foundNothing"))),
      );
    if (move.type === "endNight" && !view.result && view.phase === "evening") {
      await room.each((watcher) => mornings(watcher).waitFor());
      const police = (await room.watchers[0].shows(room.watchers[0].t("bloodyInn.morning.noPolice"))) === 0;
      for (const step of ["police", "rent", "wages"]) {
        await room.each((watcher) => watcher.until(atStep(step)));
        if (step !== "police" && seen.has(step)) break;
        const knocks = police && (await room.tvs[0].page.locator(".animate-knock").count()) > 0;
        const name = step === "police" && knocks ? "knock" : step;
        if (first(name)) await room.moment(`morning-${name}`, atStep(step));
      }
      await room.each(({ page }) => page.keyboard.press("ArrowRight"));
      await room.each((watcher) => watcher.until(morningOver));
    }
    const lastNight = view.season === 2 && view.deckSize < 8 && view.phase === "night" && view.turn >= 4;
    const name = lastNight ? "late-night" : "targets" in move && move.type;
    if (name && first(name)) {
      await room.each((watcher) => watcher.until(morningOver));
      await room.moment(name, async ({ page }) => page.locator("[data-total]").count());
    }
  });
  const places = ({ page, t }) =>
    page.getByRole("list", { name: t("common.standings") }).getByRole("listitem");
  await room.moment(
    "podium",
    async (watcher) =>
      (await places(watcher).count()) === 4 && (await watcher.page.locator("[data-counted]").count()) === 0,
  );
}
