import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

interface Pair {
  browser: Socket;
  server: Socket;
  webSocket?: boolean;
  /** A connection that has lost anything stays dead, as when a router has forgotten it. */
  loses: "nothing" | "answers" | "everything";
  held: Buffer[];
}

/** A TCP proxy that can drop traffic as bad Wi-Fi does: silently, with no word to either end. */
export class LossyProxy {
  #loses: Pair["loses"] = "nothing";
  readonly #pairs: Pair[] = [];
  readonly #listener = createServer((browser) => this.#join(browser));

  constructor(private readonly serverPort: number) {}

  get url() {
    return `http://party.test:${this.#listener.address().port}`;
  }

  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
  }

  drop(what: "answers" | "everything" = "everything") {
    this.#loses = what;
    for (const pair of this.#pairs) if (pair.loses !== "everything") pair.loses = what;
  }

  /** New connections work again. Idle HTTP ones are closed, or a reload would wait on one. */
  mend() {
    this.#loses = "nothing";
    for (const { browser, webSocket, loses } of this.#pairs)
      if (!webSocket && loses !== "nothing") browser.destroy();
  }

  /** What the browsers sent on their open sockets reaches the server after all. */
  deliverLate() {
    for (const { server, held, webSocket } of this.#pairs)
      if (webSocket) for (const chunk of held.splice(0)) server.write(chunk);
  }

  close() {
    this.#listener.close();
    for (const { browser, server } of this.#pairs) for (const end of [browser, server]) end.destroy();
  }

  #join(browser: Socket) {
    const server = connect(this.serverPort, "127.0.0.1");
    const pair: Pair = { browser, server, loses: this.#loses, held: [] };
    this.#pairs.push(pair);
    browser.on("data", (chunk) => {
      pair.webSocket ||= chunk.includes("GET /api/ws");
      if (pair.loses === "everything") pair.held.push(chunk);
      else server.write(chunk);
    });
    server.on("data", (chunk) => pair.loses === "nothing" && browser.write(chunk));
    browser.on("error", () => {}).on("close", () => pair.loses === "nothing" && server.end());
    server.on("error", () => {}).on("close", () => pair.loses === "nothing" && browser.end());
  }
}
