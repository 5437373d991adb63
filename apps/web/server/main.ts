import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { asBatch, createServices, LIMITS } from "@nightkeeper/api";
import { openControl } from "@nightkeeper/api/operations";
import { type Flags, readSettings } from "@nightkeeper/api/settings";
import { checkLocation, type Database, keepRollingBackup, openDatabase, StartupError } from "@nightkeeper/db";
import openInBrowser from "open";
import { BUILD_HEADER, BUILD_PATH } from "../network/build";
import { localAddress } from "./addresses";
import { banner } from "./banner";
import { tuneGarbageCollector } from "./collector";
import { listen } from "./listen";
import { setPageHeaders } from "./page-headers";
import { PageSockets } from "./page-sockets";
import { startPages } from "./pages";
import { drawPicture } from "./picture/draw-picture";
import { createRpc, RPC_PATH, SOCKET_PATH } from "./rpc";
import { provideRuntime, type Runtime } from "./runtime";

const HOUR_MS = 3_600_000;
/** Often, as heavy work writes 20 MB of log a second, and a checkpoint takes a millisecond to delete each. */
const UPKEEP_MS = 2000;
const REQUEST_PATIENCE_MS = 3000;
const STOP_PATIENCE_MS = 15_000;

interface Launch extends Flags {
  dev: boolean;
  open: boolean;
  /** In a clone. If there is anything to build, it runs `check` first, so that a mistake is not told a minute late. */
  buildPages?(check: () => Promise<void>): Promise<void>;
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

/** The embedded database has no server or administrator of its own to look after it. */
async function lookAfter(database: Database, { settings, services }: Runtime): Promise<() => Promise<void>> {
  const { jobs, live, tasks } = services;
  const backUp = (): Promise<void> =>
    keepRollingBackup(database, settings.dataDir).catch((error) => {
      // The log leaves messages out, and this one tells the host what to do.
      if (error instanceof StartupError) console.error(error.message);
      else throw error;
    });
  jobs.every(HOUR_MS, "backup", backUp, 60_000);
  const isIdle = (): boolean => live.running.size === 0 && tasks.idle;
  jobs.every(UPKEEP_MS, "upkeep", () => database.upkeep(isIdle, asBatch));
  return openControl(database, settings.dataDir);
}

async function serve({ dev, open, buildPages, ...flags }: Launch): Promise<void> {
  // In development, the loader of TypeScript already has a thread.
  if (!dev) tuneGarbageCollector();
  const settings = readSettings(process.env, flags);
  const server = createServer(stillStarting);
  await listen(server, settings);
  await buildPages?.(() => checkLocation(settings));
  // The database opens in its own thread while this one loads Next.
  const [database, pages] = await Promise.all([
    openDatabase(settings, (advice) =>
      console.log(advice ? `Creating an empty database. ${advice}` : "Creating the database"),
    ),
    startPages(dev, settings.port),
  ]);
  const services = await createServices(database, undefined, settings);
  const runtime = { settings, services, drawPicture };
  const closeControl = database.kind === "embedded" ? await lookAfter(database, runtime) : undefined;
  provideRuntime(runtime);
  const rpc = createRpc(runtime);
  const pageSockets = new PageSockets();
  const { build } = pages;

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
  if (open)
    await openInBrowser(localAddress(settings)).catch(() => console.log("No browser could be opened here."));
}

export async function main(launch: Launch): Promise<void> {
  try {
    await serve(launch);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }
}
