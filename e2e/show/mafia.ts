import { QUICK_TOWN, Town } from "../support/town";
import { openLobby, type Trip } from "./room";

/** The most of every role, which makes for the fullest screens and the shortest game. */
const OPTIONS = { ...QUICK_TOWN, mafia: 5, police: 2, doctors: 2, revealDead: true, nightSeconds: 10 };

/** As wide as the name that it is made from. */
const twinOf = (name: string, seat: number) => [..."QM달Z별해"][seat] + [...name].slice(1).join("");

/** Twelve players: a tie, a killing, rival claims to be the police, and the execution that loses the town. */
export async function mafia(trip: Trip) {
  const twelve = { ...trip, names: [...trip.names, ...trip.names.map(twinOf)] };
  const { room, puppets, host, names, fill } = await openLobby(twelve, "mafia/digital", OPTIONS, 12);
  const town = new Town(puppets);
  const saying = (key: string) => (watcher) => watcher.says(key);
  const showing =
    (key: string, seat?: number) =>
    async ({ page, t }) =>
      (await page.locator("[data-scene]").allInnerTexts()).join().includes(t(key, { name: names[seat] }));
  const holdAt = (step: string) => room.each((watcher) => watcher.holdAt(step));
  const release = () => room.each((watcher) => watcher.release());

  await fill();
  await room.moment("lobby", (watcher) => watcher.shows(names[11]));
  await host.command({ type: "start" });
  await room.moment("deal", ({ page, t }) =>
    page
      .locator("[data-night]")
      .getByRole("list", { name: t("mafia.lineUp.label") })
      .count(),
  );
  await holdAt("night");
  await town.look();
  const { mafia, police, doctor, citizen } = town.cast;
  // The phone's player lives to the end.
  const [victim, accused] = citizen.filter((seat) => seat !== 0);
  await room.moment("night", saying("mafia.steps.night"));
  await host.reach("talk");
  await release();

  await town.ready();
  await holdAt("dusk");
  await town.vote({ [mafia[0]]: accused, [mafia[1]]: accused, [police[0]]: mafia[0], [accused]: mafia[0] });
  await room.each((watcher) => watcher.until(showing("mafia.news.count.nobody")));
  const picks = { [police[0]]: mafia[0], [police[1]]: victim, [doctor[0]]: accused, [doctor[1]]: police[0] };
  // The night does not wait for the screens to be looked at.
  await Promise.all([
    room
      .moment("tie", showing("mafia.news.count.nobody"))
      .then(release)
      .then(() => holdAt("talk")),
    town.each("night", (seat) => ({
      type: "pick",
      target: picks[seat] ?? (mafia.includes(seat) ? victim : mafia[1]),
    })),
  ]);
  await room.moment("morning", showing("mafia.news.morning.killed", victim));
  await release();

  const claims = {
    [police[0]]: { kind: "foundMafia", about: mafia[0] },
    [police[1]]: { kind: "foundInnocent", about: victim },
    [mafia[0]]: { kind: "foundMafia", about: accused },
    [accused]: { kind: "suspect", about: mafia[0] },
  };
  await town.each("talk", (seat) => ({
    type: "say",
    ...(claims[seat] ?? { kind: "suspect", about: accused }),
  }));
  await room.moment(
    "talk",
    async ({ page, t }) =>
      (await page
        .getByRole("list", { name: t("mafiaLive.statements.title") })
        .getByRole("listitem")
        .count()) >= 3,
  );
  await town.ready();
  await room.moment("vote", saying("mafia.steps.vote"));
  await town.vote({
    ...Object.fromEntries(mafia.map((seat) => [seat, accused])),
    [police[0]]: mafia[0],
    [accused]: mafia[0],
    [doctor[0]]: mafia[1],
  });
  await room.moment("defence", saying("mafia.steps.defence"));
  await town.ready("defence");
  await room.moment("verdict", saying("mafia.steps.verdict"));
  await town.each("verdict", (seat) => ({ type: "judge", execute: !police.includes(seat) }));
  await room.moment("execution", showing("mafia.news.verdict.executed", accused));
  await room.moment("unmasking", async ({ page }) =>
    (await page.locator("ul[data-scene]").allInnerTexts()).join().includes(names[mafia[1]]),
  );
  await room.moment("end", saying("mafia.end.wins.mafia"));
  await room.moment("recap", (tv) => tv.shows(tv.t("mafia.recap.killed", { name: names[victim] })), room.tvs);
  await room.moment("awards", (tv) => tv.shows(tv.t("mafia.end.awards.finds")), room.tvs);
}
