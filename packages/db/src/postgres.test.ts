import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase, restoreBackup, writeBackup } from "./index";
import { migrate, readMigrations } from "./migrate";
import { postgresSession } from "./postgres";
import { DATABASE_KINDS, scratchLocation } from "./testing/databases";

async function using(databaseUrl, work) {
  const database = await openDatabase({ databaseUrl, dataDir: "" });
  return work(database).finally(database.close);
}

async function scratch() {
  const { databaseUrl: url, dataDir } = await scratchLocation("postgres");
  const admin = new pg.Client(url);
  await admin.connect();
  onTestFinished(() => admin.end());
  const schemas = async () =>
    (await admin.query(`SELECT schemaname FROM pg_tables WHERE tablename = 'User' ORDER BY 1`)).rows.map(
      ({ schemaname }) => schemaname,
    );
  return { url, dataDir, admin, schemas };
}

const addUser = (id) => (database) => database.prisma.user.create({ data: { id } });
const userIds = async ({ prisma }) => (await prisma.$queryRaw`SELECT id FROM "User"`).map(({ id }) => id);

describe.runIf(DATABASE_KINDS.length > 1)("DATABASE_URL", () => {
  test("keeps its options, and instants stay right on a server in Seoul time", async () => {
    const { url } = await scratch();
    const createdAt = new Date("2026-03-01T15:30:00Z");
    const [row] = await using(`${url}?options=-c%20statement_timeout%3D9s`, async ({ prisma }) => {
      await prisma.user.create({ data: { id: "ari", createdAt } });
      return prisma.$queryRaw`SELECT extract(epoch FROM "createdAt")::float8 AS at, current_setting('statement_timeout') AS timeout FROM "User"`;
    });
    expect(row).toEqual({ at: createdAt.getTime() / 1000, timeout: "9s" });
  });

  test("names a schema, and two sites in one database stay apart through a backup and a restore", async () => {
    const { url, dataDir, schemas } = await scratch();
    const [own, file] = [`${url}?schema=Game%20Night`, join(dataDir, "own.nkbackup")];
    await using(url, addUser("neighbour"));
    await using(own, addUser("ari"));
    await using(own, (database) => database.snapshot((session) => writeBackup(session, file)));
    await using(own, addUser("later"));
    await restoreBackup({ databaseUrl: own, dataDir }, file, true);
    expect([await using(own, userIds), await using(url, userIds)]).toEqual([["ari"], ["neighbour"]]);
    expect(await schemas()).toEqual(["Game Night", "public"]);
  });

  test("with a schema that version 0.1.0 ignored still opens that site's data, at every later start too", async () => {
    const { url, admin, schemas } = await scratch();
    await migrate(postgresSession(admin), (await readMigrations()).slice(0, 3));
    await admin.query(`INSERT INTO "User" (id) VALUES ('early')`);
    for (const _ of [1, 2]) expect(await using(`${url}?schema=night`, userIds)).toEqual(["early"]);
    expect(await schemas()).toEqual(["public"]);
  });

  test("of a role with a schema of its own uses that schema", async () => {
    const { url, admin, schemas } = await scratch();
    const role = new URL(url).pathname.slice(1);
    await admin.query(`CREATE ROLE ${role} LOGIN; CREATE SCHEMA AUTHORIZATION ${role}`);
    await using(url.replace("test@", `${role}@`), addUser("ari"));
    expect(await schemas()).toEqual([role]);
  });

  test("to a server with a private certificate is told what to set, and both settings work", async () => {
    const { url, dataDir } = await scratch();
    mkdirSync(dataDir);
    const [key, cert] = ["key.pem", "ca.pem"].map((name) => join(dataDir, name));
    const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1";
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject}`;
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    // PostgreSQL's side of the handshake, in front of the real server.
    const front = createServer(async (socket) => {
      await once(socket, "data");
      socket.write("S");
      const secure = new TLSSocket(socket, {
        isServer: true,
        key: readFileSync(key),
        cert: readFileSync(cert),
      });
      const server = connect(Number(new URL(url).port), "127.0.0.1");
      for (const each of [secure, server]) each.on("error", () => {});
      secure
        .on("close", () => server.destroy())
        .pipe(server)
        .pipe(secure);
    });
    await once(front.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void front.close());
    const secured = url.replace(/:\d+\//, `:${front.address().port}/`);

    await expect(using(`${secured}?sslmode=require`, userIds)).rejects.toThrow(
      /sslrootcert=.*sslmode=no-verify/,
    );
    for (const setting of ["sslmode=no-verify", `sslmode=require&sslrootcert=${cert}`])
      expect(await using(`${secured}?${setting}`, userIds)).toEqual([]);
  });
});
