import { blankScript } from "@nightkeeper/engine/scripts";
import { newKey } from "../plumbing/secrets";
import { companionDevice, SOLVED_CASE } from "./companion-device";
import { party } from "./party";
import { claim, enter, logPlay } from "./people";

/** Every name and chat line of the person whose things the others aim at. */
export const PRIVATE_NAME = "Privet";

/** A companion's whole match, so that a table that takes another's id is also filed under it. */
export const playedOut = (device) => device.play(...SOLVED_CASE, { type: "stop" }, { type: "revealPoints" });

export const padOf = (name: string) => ({
  ...{ title: name, wonBy: "highest", first: 0, outcomes: null },
  ...{ players: [{ name, portrait: 0 }], rows: [{ label: "", cells: ["1+2"] }] },
});

export const scriptOf = (name: string) => ({ ...blankScript("en"), name: { en: name } });

export const recordingOf = (text: string, at = 1000, bytes = 6) => ({
  ...{ language: "en", text, at, ms: 900 },
  sound: Buffer.alloc(bytes, at % 256)
    .fill(0xff, 0, 2)
    .toString("base64"),
});

/**
 * Gives a person one of everything. Knowing one of the `ids` opens nothing, and each of the `keys`
 * opens only what it is for.
 */
export async function belongingsOf(site, person, name: string) {
  const { api } = person;
  const newDevice = () => companionDevice({}, [name, "Bo", "Cho", "Dan"]);
  const [running, finished, deleted] = [
    newDevice().play(SOLVED_CASE[0]),
    playedOut(newDevice()),
    playedOut(newDevice()),
  ];
  const { keys } = await api.companion.sync(running.sync());
  for (const device of [finished, deleted]) await api.companion.sync(device.sync());

  const seated = { users: [person.id], name, timer: "none" };
  const [lobby, live, over] = [
    await party(site, 3, seated),
    await party(site, 3, seated),
    await party(site, 1, { ...seated, module: "bloody-inn/digital" }),
  ];
  await over.start();
  await over.playUntil();
  await live.start();
  await lobby.host.command({ type: "kick", member: lobby.host.room.members[2].id });
  const chatLine = newKey();
  await lobby.host.command({ type: "chat", id: chatLine, text: name });
  await live.phones[1].disconnect();
  await (await live.visitor()).command({ type: "askForSeat", member: live.host.room.members[1].id });
  await site.services.filing.catchUp();
  await api.history.remove({ id: deleted.table.id });

  const enteredAs = newKey();
  const entered = await enter(person, { [name]: 1, Bo: 2 }, undefined, { id: enteredAs });
  await claim(person, name, person);
  const [file, importedFrom] = [await api.history.export(), newKey()];
  const matches = [{ ...file.matches[0], sourceId: importedFrom }];
  await api.history.import({ contents: JSON.stringify({ ...file, matches }) });
  const logged = await logPlay(person, name, { [name]: 1, Eun: 2 });
  await logPlay(person, "Dice", { Fay: 1 });
  const unplayedGame = (await api.games.save({ name: "Tiles", wonBy: "none" })).id;
  const games = await api.games.list();
  const [padDevice, script] = [newKey(), newKey()];
  await api.scripts.save({ id: script, script: scriptOf(name), base: 0, device: padDevice });
  const { hosted, mine } = await api.regulars.list();

  return {
    ids: {
      user: person.id,
      companion: running.table.id,
      companionMove: running.moves[0].id,
      companionMatch: finished.table.id,
      deletedTable: deleted.table.id,
      lobby: lobby.access.table,
      lobbyMember: lobby.host.room.members[1].id,
      removal: lobby.host.room.removed[0].id,
      chatLine,
      liveTable: live.access.table,
      liveMember: live.host.room.members[1].id,
      seatRequest: live.host.room.requests[0].id,
      liveMatch: over.access.table,
      entered,
      enteredAs,
      imported: (await site.prisma.match.findFirst({ where: { sourceId: importedFrom } })).id,
      importedFrom,
      linkedName: mine[0].id,
      typedName: hosted.find(({ linked }) => !linked).id,
      otherName: hosted.find((each) => each.name === "Fay").id,
      logged,
      game: games.find((each) => each.name === name).id,
      otherGame: games.find((each) => each.name === "Dice").id,
      unplayedGame,
      import: (await api.history.imports())[0].id,
      padDevice,
      script,
    },
    keys: {
      device: running.key,
      handover: keys.handover,
      follow: keys.follow,
      companionCode: (await api.companion.share({ id: running.table.id, device: running.key })).code,
      code: lobby.access.code,
      share: await api.history.share({ id: entered, on: true }),
      claim: (await api.regulars.invite({ name: "Bo" })).key,
      night: await api.nights.share({ night: "2026-01-01", on: true }),
      padCode: (await api.pads.show({ device: padDevice, pad: padOf(name) })).code,
      sharedScript: await api.scripts.share({ id: script, on: true }),
      recording: (await api.recordings.save(recordingOf(name))).key,
      ticket: await api.account.newTicket(),
    },
  };
}

/** Every row of every table, as text. */
export async function everyRow({ prisma }): Promise<string[]> {
  const tables = await prisma.$queryRaw`
    SELECT table_name::text AS name FROM information_schema.tables WHERE table_schema = current_schema()`;
  const rows = await prisma.$queryRawUnsafe(
    tables
      .map(({ name }) => `SELECT '{"${name}":' || row_to_json(t) || '}' AS row FROM "${name}" t`)
      .join(" UNION ALL "),
  );
  return rows.map(({ row }) => row).sort();
}
