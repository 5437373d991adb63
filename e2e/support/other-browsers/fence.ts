import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";

const WATCH_PATH = "/watch-for-faults";

/** Runs first in each page. It waits for each report to arrive, so that leaving the page loses none. */
const WATCH = `{
  const report = (fault) => {
    const call = new XMLHttpRequest();
    call.open("POST", "${WATCH_PATH}", false);
    call.send(location.pathname + ": " + fault);
  };
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report("blocked " + event.blockedURI));
  document.currentScript.remove();
}`;

/**
 * A proxy that leads to one site on this machine and refuses all else. It also lets a browser reach that site
 * by a name, which makes the page insecure, as it is on a home network.
 * WebDriver has no word for what a page throws, so each page is given a script that tells `onFault`.
 */
export async function openFence(
  site: string,
  onFault: (fault: string) => void,
): Promise<{ port: number; close(): void }> {
  const { host, port } = new URL(site);
  const local = { host: "127.0.0.1", port: Number(port) };
  const pathOf = ({ url = "" }: IncomingMessage): string => url.replace(/^\w+:\/\/[^/]+/, "");
  const tunnel = (asked: IncomingMessage, client: Duplex, opening: (server: Duplex) => void): void => {
    client.on("error", () => {});
    if (asked.headers.host !== host) return void client.destroy();
    const server = connect(local).on("error", () => client.destroy());
    opening(server);
    client
      .on("close", () => server.destroy())
      .pipe(server)
      .pipe(client);
  };

  const fence = createServer((asked, answer) => {
    if (asked.headers.host !== host) return void answer.writeHead(403).end();
    if (pathOf(asked) === WATCH_PATH) {
      if (asked.method === "GET") answer.writeHead(200, { "content-type": "text/javascript" }).end(WATCH);
      else
        void text(asked)
          .then(onFault)
          .then(() => answer.end());
      return;
    }
    const { "accept-encoding": _, ...headers } = asked.headers;
    const passed = request(
      { ...local, method: asked.method, headers, path: pathOf(asked), agent: false },
      (response) => {
        const { "content-length": _, connection: __, ...headers } = response.headers;
        answer.writeHead(response.statusCode ?? 502, headers);
        if (headers["content-type"]?.startsWith("text/html"))
          void text(response).then((page) =>
            answer.end(page.replace("<head>", `<head><script src="${WATCH_PATH}"></script>`)),
          );
        else response.pipe(answer);
      },
    );
    asked.pipe(passed.on("error", () => answer.destroy()));
  });
  // For a WebSocket, Firefox asks for a tunnel, and WebKit for an upgrade.
  fence.on("connect", (asked, client) =>
    tunnel(asked, client, () => client.write("HTTP/1.1 200 OK\r\n\r\n")),
  );
  fence.on("upgrade", (asked, client) => {
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(asked, client, (server) =>
      server.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${headers.join("")}\r\n`),
    );
  });
  await once(fence.listen(0, "127.0.0.1"), "listening");
  // It listens on a port, not a pipe.
  return { port: (fence.address() as AddressInfo).port, close: () => fence.close().closeAllConnections() };
}
