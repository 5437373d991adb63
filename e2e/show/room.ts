import type { BrowserContextOptions, Page } from "@playwright/test";
import { newKey, Puppet } from "../support/puppet";
import { expect } from "../support/test";
import { open, Person } from "../support/words";

/** The widest that 16 characters can be, in each script. */
export const LONGEST_NAMES = [
  "WWWWWWWWWWWWWWWW",
  "우리동네보드게임최강자김수한무임",
  "Maximiliane Wolf",
  "가나다라마바사아자차카타파하가나",
  "🔪".repeat(16),
  "🎲".repeat(16),
];

/** A screen that only watches. Its clock stands still unless the walk moves it, so that every beat can be looked at. */
export class Watcher extends Person {
  #held: (() => void)[] | null = null;
  #holdAfter: string | undefined;
  #socket;
  online = true;

  constructor(
    page: Page,
    readonly locale: string,
    readonly kind: "tv" | "phone",
  ) {
    super(page, locale);
  }

  async watch(url: string) {
    const { page } = this;
    await page.addInitScript(() => {
      window.realSetTimeout = setTimeout.bind(window);
      window.tones = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...when) {
        window.tones++;
        start.apply(this, when);
      };
    });
    await page.routeWebSocket("**/api/ws*", (socket) => {
      if (!this.online) return void socket.close();
      this.#socket = socket;
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        // The page's seconds can pass quicker than the server answers.
        if (message === "PING") socket.send("PONG");
        server.send(message);
      });
      server.onMessage((message) => {
        if (this.#held && message.length > 4) return void this.#held.push(() => socket.send(message));
        socket.send(message);
        if (this.#holdAfter && message.includes(this.#holdAfter)) this.#held = [];
      });
    });
    await page.clock.install();
    await open(page, url);
    await page.locator("main:not([data-loading])").waitFor();
  }

  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
  }

  /** The server's own clock runs on, so what it sends after such a step is kept back until `release`. */
  holdAt(step: string) {
    this.#holdAfter = `"step":"${step}"`;
  }

  release() {
    for (const send of this.#held ?? []) send();
    [this.#held, this.#holdAfter] = [null, undefined];
  }

  cutOff() {
    this.online = false;
    return this.#socket.close();
  }

  /** Lets time pass until something shows. React draws between the steps, as each beat sets the next one's timer. */
  async until(shows: (watcher: Watcher) => Promise<unknown>, stepMs = 300) {
    await expect
      .poll(async () => (await shows(this)) || void (await this.page.clock.runFor(stepMs)), {
        intervals: [15],
      })
      .toBeTruthy();
  }

  shows(text: string) {
    return this.page.getByText(text).filter({ visible: true }).count();
  }

  async says(key: string, values?: Record<string, string | number>) {
    return (await this.headline.allTextContents()).includes(this.t(key, values));
  }

  tones(): Promise<number> {
    return this.page.evaluate(() => window.tones);
  }
}

export interface Trip {
  newDevice(options?: BrowserContextOptions): Promise<Page>;
  /** Whose screens watch. */
  audience: { locale: string; kind: "tv" | "phone" }[];
  names: string[];
  /** For the televisions. */
  look?: BrowserContextOptions;
  see(watcher: Watcher, moment: string): Promise<void>;
}

/** The screens around one table. */
export class Room {
  readonly watchers: Watcher[] = [];

  constructor(private readonly trip: Trip) {}

  get tvs() {
    return this.watchers.filter(({ kind }) => kind === "tv");
  }

  /** A phone is the first player's, in the same browser as their puppet. */
  async gather(url: string, owner: Puppet) {
    for (const { locale, kind } of this.trip.audience) {
      const page =
        kind === "tv"
          ? await this.trip.newDevice({
              locale,
              viewport: { width: 1920, height: 1080 },
              reducedMotion: "no-preference",
              ...this.trip.look,
            })
          : await this.trip.newDevice({ locale, storageState: await owner.page.context().storageState() });
      const watcher = new Watcher(page, locale, kind);
      await watcher.watch(kind === "tv" ? `${url}&as=screen` : url);
      this.watchers.push(watcher);
    }
  }

  each(action: (watcher: Watcher) => unknown, watchers = this.watchers) {
    return Promise.all(watchers.map(action));
  }

  /** Runs each screen's clock until it shows the moment, and looks at it. */
  moment(name: string, shows: (watcher: Watcher) => Promise<unknown>, watchers = this.watchers) {
    return this.each(async (watcher) => {
      await watcher.until(shows);
      await this.trip.see(watcher, name);
    }, watchers);
  }
}

/** A lobby with its host seated, and the others ready to come. */
export async function openLobby(trip: Trip, module: string, options: object, players: number, way = "room") {
  const names = trip.names.slice(0, players);
  const puppets = await Promise.all(names.map(async () => Puppet.on(await trip.newDevice())));
  const [host] = puppets;
  const table = {
    id: newKey(),
    module,
    options,
    way,
    timer: "relaxed",
    timeZone: "UTC",
    name: names[0],
  };
  const { id, code } = await host.call("live.open", table);
  const access = { table: id, code };
  await host.sit(access, names[0]);
  const room = new Room(trip);
  await room.gather(`/${module.split("/")[0]}/live?table=${id}&code=${code}`, host);
  // The tap that lets a page make sounds.
  await room.each(({ page }) => page.getByRole("heading", { level: 1 }).click());
  await room.each((watcher) => watcher.stopClock());
  const fill = async () => {
    for (const [seat, puppet] of puppets.entries()) {
      await puppet.sit(access, names[seat]);
      if (seat % 2) await puppet.command({ type: "ready", on: true });
    }
  };
  return { room, puppets, host, names, fill };
}
