import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect } from "./test";

export const newKey = () => randomUUID().replaceAll("-", "");

const OPTIONAL_MOVES = ["claim", "tap", "look", "pick", "say"];

/** A guest who plays through the real socket with no screen, so that a test can fill a table and choose every move. */
export class Puppet {
  access = {};

  private constructor(readonly page: Page) {}

  static async on(page: Page) {
    await page.goto("/api/build");
    await page.evaluate(async () => {
      const { csrfToken } = await (await fetch("/api/auth/csrf")).json();
      await fetch("/api/auth/callback/guest", {
        method: "POST",
        headers: { "X-Auth-Return-Redirect": "1" },
        body: new URLSearchParams({ callbackUrl: "/", csrfToken }),
      });
      const socket = new WebSocket(`ws://${location.host}/api/ws`);
      const answers = [];
      window.table = {};
      socket.onmessage = ({ data }) => {
        if (data === "PING") return socket.send("PONG");
        const { id, result, error } = JSON.parse(data);
        if (result?.type !== "started") answers[id](error ? { refused: error.message } : result.data);
      };
      window.call = (method, path, input) =>
        new Promise((resolve) => {
          const id =
            answers.push((data) =>
              resolve(method === "subscription" ? Object.assign(window.table, data) : data),
            ) - 1;
          socket.send(JSON.stringify({ id, method, params: { path, input } }));
        });
      await new Promise((resolve) => socket.addEventListener("open", resolve));
    });
    return new Puppet(page);
  }

  async call(path: string, input: object, method = "mutation") {
    const answer = await this.page.evaluate((call) => window.call(...call), [method, path, input]);
    expect(
      answer?.refused ?? answer?.refusal,
      `${path} ${JSON.stringify(input).slice(-300)}`,
    ).toBeUndefined();
    return answer;
  }

  async sit(access: { table: string; code: string }, name: string, portrait?: number) {
    this.access = access;
    await this.command({ type: "sit", name, portrait });
    await this.call("live.watch", { ...access, tab: newKey() }, "subscription");
  }

  command(command: object) {
    return this.call("live.command", { ...this.access, command });
  }

  /** The latest that the server has told it. */
  async game() {
    // As text, which is many times quicker than Playwright's own copying.
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(window.table.game ?? null)));
  }

  async reach(step: string) {
    await this.page.waitForFunction((step) => window.table.game?.view.step === step, step, { polling: 20 });
    return this.game();
  }

  async play(move: object) {
    const { prompts } = await this.game();
    const prompt = prompts.find(({ optional }) => optional === OPTIONAL_MOVES.includes(move.type));
    await this.call("live.move", { table: this.access.table, id: newKey(), prompt: prompt.id, move });
    // A move's answer can come before its push.
    await this.page.waitForFunction(
      ({ id, type }) =>
        ["tap", "pick"].includes(type) || !window.table.game.prompts.some((prompt) => prompt.id === id),
      { id: prompt.id, type: move.type },
      { polling: 10 },
    );
  }
}
