import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

export function findPostgres() {
  const debian = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).map((version) => join(DEBIAN_VERSIONS, version, "bin"))
    : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...debian];
  return folders.find((folder) =>
    ["initdb", "postgres"].every((program) => existsSync(join(folder, program))),
  );
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Resolves to the address of a new, empty database on the server at `url`. */
export async function createDatabase(url: string, name: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return new URL(name, url).href;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function startPostgres(programs: string) {
  const folder = mkdtempSync(join(tmpdir(), "nightkeeper-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: "ignore" } as const;
  execFileSync(
    join(programs, "initdb"),
    ["-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"],
    options,
  );

  const port = await freePort();
  // A zone other than UTC, as on a server at home, shows up instants that are stored without one.
  const settings = ["-h", "127.0.0.1", "-p", String(port), "-k", folder, "-c", "TimeZone=Asia/Seoul"];
  const url = `postgresql://test@127.0.0.1:${port}/postgres`;
  const launch = async () => {
    const child = spawn(join(programs, "postgres"), ["-D", folder, ...settings], options);
    for (let tries = 0; ; tries++) {
      const client = new pg.Client(url);
      try {
        await client.connect();
        await client.end();
        return child;
      } catch (error) {
        if (tries === 300) throw error;
        await sleep(100);
      }
    }
  };
  let server = await launch();
  process.on("exit", () => server.kill("SIGINT"));
  return {
    url,
    pid: () => server.pid ?? 0,
    create: (name: string) => createDatabase(url, name),
    /** Stops at once, with no checkpoint, so that the next start must recover from the log. */
    async crash(downMs: number) {
      server.kill("SIGQUIT");
      await once(server, "exit");
      await sleep(downMs);
      server = await launch();
    },
    async stop() {
      server.kill("SIGINT");
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
