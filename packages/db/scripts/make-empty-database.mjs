// Creating a database takes seconds and 700 MB, so it is done here, once, and a first start only unpacks it.
import { mkdir, writeFile } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import { PGlite } from "@electric-sql/pglite";

// Optimising code that runs once would nearly double the time.
setFlagsFromString("--liftoff-only");
// With log files of 1 MB and not 16, and no spare ones, a small database has a small folder.
const pglite = await PGlite.create({ initDbStartParams: ["--wal-segsize=1", "--set=wal_recycle=off"] });
const archive = await pglite.dumpDataDir("gzip");
await pglite.close();

const folder = new URL("../src/embedded/generated/", import.meta.url);
await mkdir(folder, { recursive: true });
await writeFile(new URL("empty-database.tgz", folder), new Uint8Array(await archive.arrayBuffer()));
