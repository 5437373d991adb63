import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createServices, LIMITS } from "@nightkeeper/api";
import { openControl } from "@nightkeeper/api/operations";
import { readSettings } from "@nightkeeper/api/settings";
import { type Database, keepRollingBackup, openDatabase, StartupError } from "@nightkeeper/db";
import next from "next";
import { BUILD_HEADER, BUILD_PATH } from "../network/build";
import { banner } from "./banner";
import { listen } from "./listen";
import { setPageHeaders } from "./page-headers";
import { PageSockets } from "./page-sockets";
import { createRpc, RPC_PATH, SOCKET_PATH } from "./rpc";
import { provideRuntime } from "./runtime";

const APP_DIR = fileURLToPath(new URL("..", import.meta.url));

const HOUR_MS = 3_600_000;
const REQUEST_PATIENCE_MS = 3000;
const STOP_PATIENCE_MS = 15_000;

interface Launch {
  dev: boolean;
  /** Builds the app. It runs once the settings, port and database are known to be good. */
  prepare(): Promise<void>;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}

function stillStarting(_: IncomingMessage, response: ServerResponse): void {
  // A browser that was opened early reloads by itself.
  response.setHeader("refresh", "2");
  sendJson(response, 503, { ok: false, starting: true });
}

function reportHealth({ prisma, kind }: Database, response: ServerResponse): void {
  prisma.$queryRaw`SELECT 1`.then(
    () => sendJson(response, 200, { ok: true, database: kind }),
    () => sendJson(response, 503, { ok: false, database: kind }),
  );
}

/** Next's request handler, and a server that never listens, to which its upgrades are passed. */
async function startNext(dev: boolean, port: number) {
  // Given the real server, Next would close every WebSocket that it does not know.
  const upgrades: Server = createServer();
  // Next's plugins look for their files from the working directory.
  process.chdir(APP_DIR);
  const app = next({ dev, dir: APP_DIR, port, httpServer: upgrades });
  await app.prepare();
  return { handle: app.getRequestHandler(), upgrades };
}

async function serve({ dev, prepare }: Launch): Promise<void> {
  const settings = readSettings(process.env);
  const server = createServer(stillStarting);
  await listen(server, settings);
  const database = await openDatabase(settings, () => console.log("Creating the database"));
  const services = await createServices(database);
  const runtime = { settings, services };
  const embedded = database.kind === "embedded";
  const closeControl = embedded ? await openControl(database, settings.dataDir) : undefined;
  if (embedded)
    services.jobs.every(HOUR_MS, "backup", () => keepRollingBackup(database, settings.dataDir), 60_000);
  provideRuntime(runtime);
  await prepare();
  const pages = await startNext(dev, settings.port);
  const rpc = createRpc(runtime);
  const pageSockets = new PageSockets();
  const build = dev ? "development" : await readFile(join(APP_DIR, ".next", "BUILD_ID"), "utf8");

  server.off("request", stillStarting).on("request", (request, response) => {
    const path = request.url?.split("?")[0];
    response.setHeader("x-content-type-options", "nosniff").setHeader(BUILD_HEADER, build);
    if (path === "/api/health") reportHealth(database, response);
    else if (path === BUILD_PATH) sendJson(response, 200, { build });
    else if (path?.startsWith(RPC_PATH)) rpc.request(request, response);
    else if (Number(request.headers["content-length"] ?? 0) > LIMITS.messageBytes)
      response.writeHead(413, { connection: "close" }).end();
    // Next would read a body of unstated length to its end.
    else if (request.headers["transfer-encoding"]) response.writeHead(411, { connection: "close" }).end();
    else {
      setPageHeaders(request, response, settings, dev);
      void pages.handle(request, response);
    }
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (request.url?.split("?")[0] === SOCKET_PATH) {
      if (pageSockets.admit(request, socket)) rpc.upgrade(request, socket, head);
    } else if (!dev || !pages.upgrades.emit("upgrade", request, socket, head)) socket.destroy();
  });

  let stopping = false;
  const stop = async (): Promise<void> => {
    // Ctrl+C arrives twice: from the terminal, and passed on by npm.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), STOP_PATIENCE_MS);
    const answered = Promise.race([
      new Promise((resolve) => server.close(resolve)),
      sleep(REQUEST_PATIENCE_MS),
    ]);
    await rpc.close();
    server.closeIdleConnections();
    await answered;
    await closeControl?.();
    await services.close();
    await database.close();
    process.exit(0);
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  console.log(banner(settings, runtime.services.site.hostKey));
}

export async function main(launch: Launch): Promise<void> {
  try {
    await serve(launch);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}
