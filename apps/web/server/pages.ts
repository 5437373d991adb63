import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const APP_DIR = fileURLToPath(new URL("..", import.meta.url));

export interface Pages {
  /** The build's name. */
  build: string;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** A server that never listens, to which Next's own upgrades are passed. */
  upgrades: Server;
}

const readBuilt = (file: string): Promise<string> => readFile(join(APP_DIR, ".next", file), "utf8");

export async function startPages(dev: boolean, port: number): Promise<Pages> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  // As Next's own standalone server does: production has no compiler to read `next.config.ts` with.
  if (!dev)
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(
      JSON.parse(await readBuilt("required-server-files.json")).config,
    );
  // Next's plugins look for their files from the working directory.
  process.chdir(APP_DIR);
  // In a clone it is there only once the pages are built.
  const { default: next } = await import("next");
  // Given the real server, Next would close every WebSocket that it does not know.
  const upgrades = createServer();
  const app = next({ dev, dir: APP_DIR, port, httpServer: upgrades });
  await app.prepare();
  return {
    build: dev ? "development" : await readBuilt("BUILD_ID"),
    handle: app.getRequestHandler(),
    upgrades,
  };
}
