import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { PrismaClient } from "@nightkeeper/db";
import { findPostgres, startPostgres } from "@nightkeeper/db/postgres-server";
import { range } from "@nightkeeper/engine/core";
import { encode } from "next-auth/jwt";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const COOKIE = "nightkeeper.session";

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

export async function withPostgres<Outcome>(
  work: (postgres: Postgres) => Promise<Outcome>,
): Promise<Outcome> {
  const programs = findPostgres();
  if (!programs) throw new Error("This benchmark needs PostgreSQL's programs installed.");
  const postgres = await startPostgres(programs);
  return work(postgres).finally(postgres.stop);
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A server process on the loopback address: by default, what `npm start` runs. Resolves once it is ready. */
export async function launch(
  settings: Record<string, string>,
  args = ["scripts/start.mjs"],
): Promise<ChildProcess> {
  const env = { ...process.env, DATABASE_URL: "", PUBLIC_URL: "", HOST: "127.0.0.1", ...settings };
  const child = spawn(process.execPath, args, { cwd: ROOT, env });
  let errors = "";
  running.add(child);
  child.stderr.on("data", (chunk) => {
    errors = (errors + chunk).slice(-2000);
  });
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => String(chunk).includes("ready") && resolve(child));
    child.on("exit", () => running.delete(child) && reject(new Error(`The server did not start: ${errors}`)));
  });
}

export async function end(child: ChildProcess, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}

/** Makes accounts, and the session cookies that signing in would give them. */
export async function signIn(
  prisma: PrismaClient,
  secret: string,
  prefix: string,
  count: number,
): Promise<string[]> {
  const ids = range(count).map((number) => `${prefix}-${number}`.padEnd(22, "_"));
  await prisma.user.createMany({ data: ids.map((id) => ({ id, name: id, login: id })) });
  return Promise.all(
    ids.map(async (sub) => `${COOKIE}=${await encode({ token: { sub, epoch: 0 }, secret, salt: COOKIE })}`),
  );
}
