import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";

export const BUILD = () => readFileSync(new URL("../../apps/web/.next/BUILD_ID", import.meta.url), "utf8");
export const OLDER_BUILD = "0".repeat(20);

const [SCRIPTS, OLDER_SCRIPTS] = ["static/chunks/", "static/former/"];

/** Passes the one build off as two, each with a name and scripts that the other lacks. */
export class TwoBuilds {
  serves: "older" | "newer" | "newer without scripts" | "nothing" = "older";
  readonly #listener;

  constructor(port: number) {
    this.#listener = createServer(async (request, response) => {
      const older = this.serves === "older";
      if (this.serves === "nothing") return void request.socket.destroy();
      if (request.url.includes(older ? SCRIPTS : OLDER_SCRIPTS)) return void response.writeHead(404).end();
      if (this.serves === "newer without scripts" && request.url.includes(SCRIPTS))
        return void response.writeHead(503).end();

      const path = request.url.replace(OLDER_SCRIPTS, SCRIPTS).replace(OLDER_BUILD, BUILD());
      const headers = { ...request.headers, "accept-encoding": "identity", "if-none-match": "" };
      const sent = request.pipe(forward({ host: "127.0.0.1", port, path, method: request.method, headers }));
      const [answer] = await once(sent, "response");
      const disguise = (text: string) =>
        older ? text.replaceAll(BUILD(), OLDER_BUILD).replaceAll(SCRIPTS, OLDER_SCRIPTS) : text;
      const body = disguise((await buffer(answer)).toString("latin1"));
      // The browser's own cache would hide a script that the service worker lacks.
      response.writeHead(answer.statusCode, {
        ...JSON.parse(disguise(JSON.stringify(answer.headers))),
        "cache-control": "no-store",
      });
      response.end(body, "latin1");
    });
  }

  /** A secure origin, which has a service worker. */
  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  close() {
    this.#listener.close().closeAllConnections();
  }
}
