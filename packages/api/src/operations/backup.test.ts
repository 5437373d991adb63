import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { keepRollingBackup, openDatabase, restoreBackup } from "@nightkeeper/db";
import { DATABASE_KINDS, scratchLocation } from "@nightkeeper/db/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { party, testSite } from "../testing/party";
import { enter, member } from "../testing/people";
import { openControl, operate } from "./index";

const site = testSite("embedded");
const rowsIn = (file) =>
  gunzipSync(readFileSync(file))
    .toString()
    .split("\n")
    .slice(1)
    .flatMap((line) =>
      JSON.parse(line.split("\t")[1] ?? "[]").map((row) =>
        JSON.stringify(row, (key, value) =>
          /At$|^at$/.test(key) && typeof value === "string" ? Date.parse(value) : value,
        ),
      ),
    )
    .sort();
let file: string;
let ari: Awaited<ReturnType<typeof member>>;

beforeAll(async () => {
  ari = await member(site);
  await enter(ari, { 지영: 1, 'a"\\b': 2 });
  await (await party(site, 3)).start();
  file = join(site.location.dataDir, "while running.nkbackup");
  const close = await openControl(site.database, site.location.dataDir);
  await operate(site.location, { type: "backup", file });
  return close;
});

test("admin commands reach a running server, by a key that only its user can read", async () => {
  const told = await operate(site.location, { type: "reset-password", name: ari.name });
  expect(await site.services.accounts.verify(ari.name, told.match(/is (\S+)/)[1], "")).toEqual({
    id: ari.id,
  });
  await expect(operate(site.location, { type: "reset-password", name: "nobody" })).rejects.toThrow(
    "No account",
  );
  const notice = join(site.location.dataDir, "control.json");
  const { socketPath } = JSON.parse(readFileSync(notice, "utf8"));
  expect([notice, join(socketPath, ".."), file].map((path) => statSync(path).mode & 0o077)).toEqual([
    0, 0, 0,
  ]);
});

test("rolling backups keep the last hours, and one a day before them", async () => {
  const { dataDir } = site.location;
  mkdirSync(join(dataDir, "backups"));
  const hour = (number) => new Date(Date.UTC(2026, 0, 1, number));
  for (let number = 0; number < 20 * 24; number++)
    writeFileSync(join(dataDir, "backups", `auto-${hour(number).toISOString().slice(0, 13)}.nkbackup`), "");
  await keepRollingBackup(site.database, dataDir, hour(20 * 24));
  const kept = readdirSync(join(dataDir, "backups")).sort();
  expect([kept.length, kept[0]]).toEqual([20, "auto-2026-01-08T23.nkbackup"]);
  expect(rowsIn(join(dataDir, "backups", kept.at(-1))).length).toBeGreaterThan(10);
});

describe.each(DATABASE_KINDS)("restoring into the %s database", (kind) => {
  test("brings back every row, but only with the server stopped, and over data only when told to", async () => {
    const target = await scratchLocation(kind);
    const running = await openDatabase(target);
    await running.listen("nightkeeper", { onMessage() {}, onGap() {} });
    await expect(restoreBackup(target, file, true)).rejects.toThrow("Stop it");
    await running.close();
    await expect.poll(() => restoreBackup(target, file), { timeout: 60_000 }).toBeGreaterThan(10);
    await expect(restoreBackup(target, file)).rejects.toThrow("--force");
    await restoreBackup(target, file, true);

    const text = gunzipSync(readFileSync(file)).toString();
    const bad = {
      "cut off": readFileSync(file).subarray(0, -200),
      "not a Nightkeeper backup": "name,score\n",
      "from a newer Nightkeeper": gzipSync(
        text.replace('"migrations":[', '"migrations":["29990101000000_future",'),
      ),
    };
    for (const [cause, contents] of Object.entries(bad)) {
      writeFileSync(`${file}.bad`, contents);
      await expect(restoreBackup(target, `${file}.bad`, true)).rejects.toThrow(cause);
    }
    await operate(target, { type: "backup", file: `${file}.again` });
    expect(rowsIn(`${file}.again`)).toEqual(rowsIn(file));
  });
});
