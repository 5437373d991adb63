import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { json, text } from "node:stream/consumers";
import { type BackupProgress, type Database, reasonOf, StartupError } from "@nightkeeper/db";
import { keysMatch, newKey } from "../plumbing/secrets";
import { type Operation, perform } from "./perform";

// Only one process may open the embedded database, so commands reach it through that process: over a
// local socket in a private folder, with a key from a file that only the same user can read.

const PROGRESS_MS = 250;

const noticeIn = (dataDir: string): string => join(dataDir, "control.json");

/** Returns a way to close it. */
export async function openControl(database: Database, dataDir: string): Promise<() => Promise<void>> {
  // A socket's path may be only about 100 bytes long, which a data folder's can exceed.
  const folder = await mkdtemp(join(tmpdir(), "nightkeeper-control-"));
  const socketPath =
    process.platform === "win32" ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, "socket");
  const key = newKey();
  let progress = [0, 1];
  const server = createServer(async (incoming, response) => {
    try {
      if (!keysMatch(incoming.headers.authorization, key)) throw new Error("The key is wrong.");
      if (incoming.method === "GET") return void response.end(JSON.stringify(progress));
      progress = [0, 1];
      // Only `askServer` has the key, and it sends nothing else.
      const operation = (await json(incoming)) as Operation;
      response.end(
        await perform(database, operation, (...counts) => {
          progress = counts;
        }),
      );
    } catch (error) {
      response.writeHead(400).end(reasonOf(error));
    }
  });
  await once(server.listen(socketPath), "listening");
  await rm(noticeIn(dataDir), { force: true });
  await writeFile(noticeIn(dataDir), JSON.stringify({ socketPath, key }), { mode: 0o600 });
  return async () => {
    server.close();
    await Promise.all([folder, noticeIn(dataDir)].map((path) => rm(path, { recursive: true, force: true })));
  };
}

export async function askServer(
  dataDir: string,
  operation: Operation,
  onProgress?: BackupProgress,
): Promise<string> {
  const ask = async (method: string, body?: string): Promise<IncomingMessage> => {
    const { socketPath, key } = JSON.parse(await readFile(noticeIn(dataDir), "utf8"));
    const [response] = await once(
      request({ socketPath, method, headers: { authorization: key } }).end(body),
      "response",
    );
    return response;
  };
  let answered = false;
  const poll = async (): Promise<void> => {
    const [done, total]: [number, number] = JSON.parse(await text(await ask("GET")));
    if (!answered) onProgress?.(done, total);
  };
  // The running server may be an older one, which tells no progress.
  const polling = setInterval(() => poll().catch(() => {}), PROGRESS_MS);
  const asked = ask("POST", JSON.stringify(operation)).finally(() => {
    answered = true;
    clearInterval(polling);
  });
  const response = await asked.catch((error) => {
    if (error.code === "ECONNRESET")
      throw new StartupError(
        `The Nightkeeper that holds ${dataDir} stopped before it had finished. Run this again.`,
      );
    throw new StartupError(
      `The Nightkeeper that holds ${dataDir} cannot be reached (${reasonOf(error)}). Run this as the same user, once it has started.`,
    );
  });
  const answer = await text(response);
  if (response.statusCode !== 200) throw new StartupError(answer);
  return answer;
}
