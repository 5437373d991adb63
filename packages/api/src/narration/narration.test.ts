import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase, restoreBackup, writeBackup } from "@nightkeeper/db";
import { DATABASE_KINDS, scratchLocation } from "@nightkeeper/db/testing";
import { range } from "@nightkeeper/engine/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { expire } from "../expiry";
import { LIMITS } from "../plumbing/limits";
import { newKey } from "../plumbing/secrets";
import { recordingOf, scriptOf } from "../testing/belongings";
import { member } from "../testing/people";
import { testSite } from "../testing/site";
import { Recordings } from "./recordings";
import { Scripts } from "./scripts";

const [PHONE, LAPTOP] = [newKey(), newKey()];
const save = ({ api }, id, name, base = 0, device = PHONE) =>
  api.scripts.save({ id, base, device, script: name && scriptOf(name) });
const namesOf = async ({ api }) =>
  (await api.scripts.list()).flatMap(({ script }) => script?.name.en ?? []).sort();
const soundsOf = async ({ api }) =>
  Object.fromEntries(
    await Promise.all(
      (await api.recordings.list())
        .filter(({ key }) => key)
        .map(async ({ text, key }) => [text, await api.recordings.sound({ key })]),
    ),
  );

describe.each(DATABASE_KINDS)("on the %s database", (kind) => {
  const site = testSite(kind);

  test("a change to an older version is refused, unless its own device made the newer one", async () => {
    const [host, id] = [await site.guest(), newKey()];
    expect([await save(host, id, "A"), await save(host, id, "A"), await save(host, id, "B")]).toEqual([
      { version: 1 },
      { version: 1 },
      { version: 2 },
    ]);
    for (const name of ["C", null])
      expect(await save(host, id, name, 1, LAPTOP)).toEqual({ refused: "changedElsewhere" });
    const raced = await Promise.all([save(host, id, "D", 2, LAPTOP), save(host, id, "E", 2, newKey())]);
    expect(raced.filter(({ refused }) => refused)).toHaveLength(1);
  });

  test("a link shows the script as it stands, and ends with the sharing or the script", async () => {
    const [host, id] = [await site.guest(), newKey()];
    const read = (key) =>
      site
        .as(null)
        .scripts.shared({ key })
        .then(
          ({ name }) => name.en,
          ({ code }) => code,
        );
    await save(host, id, "A");
    const key = await host.api.scripts.share({ id, on: true });
    await save(host, id, "B\u0000'; --", 1);
    expect([await host.api.scripts.share({ id, on: true }), await read(key)]).toEqual([key, "B\u0000'; --"]);
    await host.api.scripts.share({ id, on: false });
    const second = await host.api.scripts.share({ id, on: true });
    await save(host, id, null, 2);
    await save(host, id, "C", 2, LAPTOP);
    expect([await read(key), await read(second)]).toEqual(["NOT_FOUND", "NOT_FOUND"]);
  });

  test("a damaged script and one too many are refused, and a deletion makes room", async () => {
    const host = await site.guest();
    const ids = range(LIMITS.scriptsAPerson).map(() => newKey());
    for (const id of ids) await save(host, id, "A");
    expect((await save(host, ids[0], "A".repeat(41), 1)).refused).toBe("scriptDamaged");
    expect((await save(host, newKey(), "B")).refused).toBe("tooManyScripts");
    await save(host, ids[0], null, 1);
    expect(await save(host, newKey(), "B")).toEqual({ version: 1 });
  });

  test("of two recordings of a line the later stands, whichever arrives first, and the earlier one's key opens nothing", async () => {
    const host = await site.guest();
    const { key } = await host.api.recordings.save(recordingOf("Wake.", 1));
    for (const at of [3, 2]) await host.api.recordings.save(recordingOf("Wake.", at));
    expect(await soundsOf(host)).toEqual({ "Wake.": recordingOf("", 3).sound });
    await expect(host.api.recordings.sound({ key })).rejects.toMatchObject({ code: "NOT_FOUND" });
    await host.api.recordings.save({ ...recordingOf("Wake.", 4), sound: null });
    await host.api.recordings.save(recordingOf("Wake.", 3));
    expect(await soundsOf(host)).toEqual({});
  });

  test("a recording that is no MP3, too large, or past a person's room is refused", async () => {
    const host = await site.guest();
    for (const bad of [
      { sound: btoa("<html>") },
      recordingOf("A", 1, LIMITS.recordingBytes + 1),
      { ms: 15_001 },
    ])
      await expect(host.api.recordings.save({ ...recordingOf("A"), ...bad })).rejects.toMatchObject({
        code: "BAD_REQUEST",
      });
    await host.api.recordings.save(recordingOf("A"));
    await site.prisma.recording.updateMany({
      where: { ownerId: host.id },
      data: { bytes: LIMITS.recordedBytesAPerson },
    });
    expect((await host.api.recordings.save(recordingOf("B"))).refused).toBe("recordingsFull");
    expect((await host.api.recordings.save(recordingOf("A", 2000))).at).toBe(2000);
  });

  async function hostWithBoth() {
    const [host, id] = [await site.guest(), newKey()];
    await save(host, id, "Ghost ship");
    await host.api.recordings.save(recordingOf("눈을 뜨세요.", 7, 3000));
    await host.api.recordings.save(recordingOf("Wake.", 8, 3000));
    return { ...host, scriptId: id };
  }

  test.each(["history.export", "account.data"])("%s carries them to another account, once", async (path) => {
    const [host, other] = [await hostWithBoth(), await site.guest()];
    const [group, name] = path.split(".");
    const contents = JSON.stringify(await host.api[group][name]());
    const counts = { added: 0, known: 0, scripts: 1, recordings: 2 };
    expect(await other.api.history.previewImport({ contents })).toMatchObject(counts);
    expect(await namesOf(other)).toEqual([]);
    expect(await other.api.history.import({ contents: [contents, contents] })).toEqual(counts);
    expect([await namesOf(other), await soundsOf(other)]).toEqual([["Ghost ship"], await soundsOf(host)]);
    await save(other, host.scriptId, "Edited", 1);
    expect(await other.api.history.import({ contents })).toEqual({ added: 0, known: 0 });
    expect(await namesOf(other)).toEqual(["Edited"]);
    expect(
      (await other.api.history.import({ contents: contents.replace('"sides"', '"teams"') })).refused,
    ).toBe("fileNarrationDamaged");
  });

  test("an import brings back what was deleted", async () => {
    const host = await hostWithBoth();
    const [contents, sounds] = [JSON.stringify(await host.api.history.export()), await soundsOf(host)];
    await save(host, host.scriptId, null, 1);
    await host.api.recordings.save({ ...recordingOf("Wake.", Date.now() + 60_000), sound: null });
    await host.api.history.import({ contents });
    expect([await namesOf(host), await soundsOf(host)]).toEqual([["Ghost ship"], sounds]);
  });

  test("a backup carries them", async () => {
    const host = await hostWithBoth();
    const folder = mkdtempSync(join(tmpdir(), "nightkeeper-narration-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [file, location] = [join(folder, "one.nkbackup"), await scratchLocation(kind)];
    await site.database.snapshot((session) => writeBackup(session, file));
    await restoreBackup(location, file);
    const { prisma, close } = await openDatabase(location);
    onTestFinished(close);
    const { key } = (await host.api.recordings.list()).find(({ text }) => text === "Wake.");
    expect(await new Scripts(prisma).list(host.id)).toEqual(await host.api.scripts.list());
    expect(await new Recordings(prisma).sound(key)).toBe(recordingOf("", 8, 3000).sound);
  });

  test("a guest's follow them into an account, keep a guest from expiring, and go with the account", async () => {
    const [guest, account] = [await hostWithBoth(), await member(site)];
    await save(account, guest.scriptId, "Another under the same id");
    await account.api.recordings.save(recordingOf("Wake.", 9));
    await expire(site.prisma, Date.now() + 40 * 86_400_000);
    await site.services.tasks.run(guest.id, "merge", { into: account.id }, 0);
    expect(await namesOf(account)).toEqual(["Another under the same id", "Ghost ship"]);
    expect(await soundsOf(account)).toEqual({
      "Wake.": recordingOf("", 9).sound,
      "눈을 뜨세요.": recordingOf("", 7, 3000).sound,
    });
    await account.api.account.delete({ password: "correct horse 말" });
    const where = { ownerId: { in: [guest.id, account.id] } };
    expect([await site.prisma.script.count({ where }), await site.prisma.recording.count({ where })]).toEqual(
      [0, 0],
    );
  });
});
