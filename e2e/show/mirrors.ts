import { STANDARD_MATCH } from "../../packages/engine/src/games/last-night";
import { newKey, Puppet } from "../support/puppet";
import { Room, type Trip } from "./room";

/** A companion's table, kept by a puppet, with screens that have joined it by its code. */
async function share(trip: Trip, module: string, options: object, names: string[], seats = names.length) {
  const host = await Puppet.on(await trip.newDevice());
  const table = {
    id: newKey(),
    module,
    options,
    seats,
    seed: newKey(),
    createdAt: Date.now(),
    timeZone: "UTC",
    portraits: [8, 9, 10, 11, 12, 13].slice(0, seats),
  };
  const access = { id: table.id, device: newKey() };
  let after = 0;
  const play = async (...played: object[]) => {
    const moves = played.map((move, index) => ({
      id: newKey(),
      prompt: String(after + index),
      at: Date.now(),
      move,
    }));
    await host.call("companion.sync", { table, device: access.device, names, after, moves });
    after += moves.length;
  };
  const tell = (broadcast: object) =>
    host.call("companion.broadcast", {
      ...access,
      broadcast: {
        caption: null,
        eyesClosed: false,
        paused: false,
        countdown: null,
        sounds: null,
        ...broadcast,
      },
    });
  await play();
  await tell({});
  const { code } = await host.call("companion.share", access);
  await host.call("companion.takeName", { code, seat: 0 });
  const room = new Room(trip);
  await room.gather(`/${module.split("/")[0]}/table?code=${code}`, host);
  await room.each((watcher) => watcher.stopClock());
  return { room, play, tell };
}

const reads = (key: string, values?) => (watcher) => watcher.shows(watcher.t(key, values));
const podium =
  (places: number) =>
  async ({ page, t }) =>
    (await page
      .getByRole("list", { name: t("common.standings") })
      .getByRole("listitem")
      .count()) === places && (await page.locator("[data-counted]").count()) === 0;
const NEXT = { type: "next" };

export async function narratorMirror(trip: Trip) {
  const { names } = trip;
  const options = { ...STANDARD_MATCH, culpritSignals: false, pointCards: "app" };
  const latecomers = names.map((name) => [...name].toSpliced(-1, 1, "Q").join(""));
  const { room, play, tell } = await share(
    trip,
    "last-night/companion",
    options,
    [...names, ...latecomers],
    6,
  );
  const headline =
    (step: string, name = "") =>
    (watcher) =>
      watcher.says(`lastNightCompanion.${step}.headline`, { name });
  await room.moment("roles", reads("lastNight.stackLeft", { count: 12 }));
  await play({ type: "namePolice", seat: 0 });
  await room.moment("evidence", headline("evidence"));
  await tell({ eyesClosed: true, caption: { id: "turnEvidenceUp" } });
  await room.moment("eyes-closed", reads("cues.turnEvidenceUp"));
  await tell({ caption: { id: "dealTwo" }, countdown: { leftMs: 20_000, running: false } });
  await play(NEXT);
  await room.moment("draft", headline("draft"));
  await play(NEXT);
  await tell({ caption: { id: "mayLie" }, countdown: { leftMs: 180_000, running: false } });
  await room.moment(
    "testimony",
    async (watcher) => (await headline("testimony")(watcher)) && watcher.shows("3:00"),
  );
  await tell({ caption: { id: "marked", values: { name: names[1] } } });
  await play(NEXT, NEXT, { type: "count", killCards: 6, field: "killPlus" });
  await room.moment("marked", (watcher) => watcher.says("lastNight.marking.marked", { name: names[1] }));
  await tell({});
  await play({ type: "holdBack" });
  await room.moment("elimination-pause", headline("reveal", names[1]));
  await play({ type: "showRole", role: "witness" });
  await room.moment("elimination", reads("lastNight.witnessIsOut"));
  await room.moment("reason-stays", async ({ page }) => page.locator("[data-outcome]").count());
  await tell({});
  await play(
    NEXT,
    NEXT,
    NEXT,
    { type: "count", killCards: 2, field: "void" },
    { type: "accuse", suspect: 3, evidence: 2 },
  );
  await room.moment("accusation", headline("truth"));
  await play({ type: "tellTruth", culprit: 4, missingEvidence: 5 });
  await room.moment("verdict", reads("lastNight.verdicts.bothWrong"));
  await play({ type: "give", to: 1 });
  await room.moment("between-cases", headline("roles"));
  // Six others play the next case, which gives a podium as many places as it can have.
  await play(
    { type: "reseat", seated: [6, 7, 8, 9, 10, 11] },
    { type: "namePolice", seat: 6 },
    NEXT,
    NEXT,
    NEXT,
    NEXT,
  );
  await play(
    { type: "count", killCards: 2, field: "keep" },
    { type: "holdBack" },
    { type: "showRole", role: "culprit" },
  );
  await room.moment("turned-in", reads("lastNight.verdicts.turnedIn"));
  await play({ type: "give", to: null }, { type: "stop" }, { type: "revealPoints" });
  await room.moment("podium", podium(12));
}

export async function ledgerMirror(trip: Trip) {
  const names = trip.names.slice(0, 4);
  const options = {
    ruleSet: "published",
    length: "long",
    unlimitedWealth: false,
    lodgeInRoomOrder: false,
    followTurns: true,
    firstPlayer: 0,
  };
  const { room, play, tell } = await share(trip, "bloody-inn/ledger", options, names);
  const shows = (text: string) => (watcher) => watcher.shows(text);
  const all = (move: object) => names.map((_, seat) => ({ seat, ...move }));
  await room.moment("opening", shows("15F"));
  await play({ type: "nightfall" }, ...all({ type: "kill", corpses: 2 }), {
    type: "build",
    seat: 0,
    card: "marquis",
  });
  await room.moment("build", shows("33F"));
  await play({ type: "bury", seat: 1, pocket: 26, owner: 0 });
  await room.moment("burial", shows("46F"));
  await tell({});
  const morning = { corpses: null, fineChecks: 1, guests: [3], accomplices: 8 };
  await play({
    type: "morning",
    police: true,
    deckRanOut: false,
    players: [morning, morning, { ...morning, corpses: 1 }, { ...morning, corpses: 1 }],
  });
  await room.moment(
    "morning",
    async ({ page, t }) =>
      page
        .locator("[aria-current=step]")
        .filter({ hasText: t("bloodyInn.morning.wages") })
        .count(),
    room.tvs,
  );
  await tell({});
  await play(
    { type: "followTurns", on: false },
    { type: "correction", seat: 3, cash: 12, checks: 2, corpses: 1, note: "W".repeat(200) },
  );
  await room.moment("correction", shows("32F"));
  await play({ type: "endGame", early: true }, { type: "score", corpses: [0, 0, 0, 0], exitStack: {} });
  await room.moment("podium", podium(4));
}
