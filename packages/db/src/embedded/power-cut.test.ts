import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { openDatabase } from "../index";
import { scratchLocation } from "../testing/databases";

const testing = (name) => fileURLToPath(new URL(`../testing/${name}`, import.meta.url));

/** The folder as it would be after a power cut that kept nothing but what was flushed. */
function rebuild(disk, id, folder) {
  mkdirSync(folder, { mode: 0o700 });
  const flushed = (each) => existsSync(join(disk, each));
  for (const entry of flushed(id) ? JSON.parse(readFileSync(join(disk, id), "utf8")) : []) {
    const path = join(folder, entry.name);
    if (entry.isFolder) rebuild(disk, entry.id, path);
    else if (flushed(entry.id)) copyFileSync(join(disk, entry.id), path);
    else writeFileSync(path, "");
  }
}

test.runIf(process.platform === "linux")(
  "every acknowledged commit survives a power cut, from a first start on and through a checkpoint",
  async () => {
    const { dataDir: scratch } = await scratchLocation("embedded");
    const [disk, before, after] = ["disk", "before", "after"].map((name) => join(scratch, name));
    mkdirSync(disk);
    const writer = spawn(
      process.execPath,
      ["--require", testing("disk.cjs"), "--import", "tsx", testing("writer.ts"), before],
      { env: { ...process.env, DISK: disk }, stdio: ["ignore", "pipe", "inherit"] },
    );
    const [acknowledged, exited] = [[], once(writer, "exit")];
    for await (const id of createInterface(writer.stdout))
      if (acknowledged.push(id) === 45) writer.kill("SIGKILL");
    await exited;

    const { ino, birthtimeNs } = statSync(before, { bigint: true });
    rebuild(disk, `${ino}-${birthtimeNs}`, after);
    // As a second cut would leave it, at the next start.
    writeFileSync(join(after, "database", "postmaster.pid"), "");
    const database = await openDatabase({ dataDir: after });
    const kept = await database.prisma.user.findMany();
    await database.close();
    expect(acknowledged.length).toBeGreaterThanOrEqual(45);
    expect(kept.filter(({ name }) => name.length === 80_000).map(({ id }) => id)).toEqual(
      expect.arrayContaining(acknowledged),
    );
  },
);
