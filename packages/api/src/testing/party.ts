import { STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { createRandom } from "@nightkeeper/engine/core";
import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { USUAL_TOWN } from "@nightkeeper/engine/mafia";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { newKey } from "../plumbing/secrets";

export { testSite } from "./site";

export const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun", "Fay", "Gyu", "Hye", "Ian", "Jae", "Kim", "Lia"];
export const OPTIONS = {
  "last-night/digital": { ...STANDARD_MATCH, shortMatch: true, recap: true },
  "bloody-inn/digital": STANDARD_INN,
  "mafia/digital": { ...USUAL_TOWN, nightSeconds: 25 },
};

/** One browser at a live table, with the latest of what it has been sent. */
export class Phone {
  room;
  game;
  chat;
  pushes = [];
  error;
  tab;
  #connection;

  constructor(
    readonly site,
    readonly userId: string,
    readonly access,
    readonly process = 0,
  ) {}

  get api() {
    return this.site.as(this.userId, undefined, this.process);
  }

  get view() {
    return this.game.view;
  }

  async connect(screen = false, hidden = false) {
    this.tab = newKey();
    this.#connection = new AbortController();
    const pushes = await this.site
      .as(this.userId, this.#connection.signal, this.process)
      .live.watch({ ...this.access, tab: this.tab, screen, hidden });
    await new Promise((resolve, reject) => {
      (async () => {
        for await (const push of pushes) {
          this.pushes.push(push.toJSON());
          Object.assign(this, push.toJSON());
          resolve(null);
        }
      })().catch((error) => {
        this.error = error;
        reject(error);
      });
    });
    return this;
  }

  async disconnect() {
    this.#connection.abort();
    await this.site.settled();
  }

  async command(command) {
    const outcome = await this.api.live.command({ ...this.access, command });
    await this.site.settled();
    return outcome?.refused;
  }

  async move(move, { id = newKey(), prompt = this.game.prompts[0]?.id } = {}) {
    const outcome = await this.api.live.move({ table: this.access.table, id, prompt, move });
    await this.site.settled();
    return outcome?.refused;
  }
}

/** People seated at a new table, the first as its host. `users` are used for the first seats, and guests for the rest. */
export async function party(
  site,
  count: number,
  { module = "last-night/digital", users = [], processes = 1, ...settings } = {},
) {
  const ids = [...users];
  while (ids.length < count) ids.push((await site.guest()).id);
  const opened = await site.as(ids[0]).live.open({
    id: newKey(),
    module,
    options: OPTIONS[module],
    way: "online",
    timer: "standard",
    timeZone: "Asia/Seoul",
    name: NAMES[0],
    ...settings,
  });
  const access = { table: opened.id, code: opened.code };
  const phones = ids.map((id, seat) => new Phone(site, id, access, seat % processes));
  for (const [seat, phone] of phones.entries()) {
    await phone.command({ type: "sit", name: NAMES[seat] });
    await phone.connect();
  }
  await site.settled();
  const random = createRandom("5".repeat(32));
  return {
    phones,
    access,
    host: phones[0],
    visitor: async (screen = false) => new Phone(site, (await site.guest()).id, access).connect(screen),
    async start() {
      await phones[0].command({ type: "start" });
      if (module === "last-night/digital") await site.pass(12);
    },
    playUntil: (done?) => playUntil(site, phones, done, random),
  };
}

/** Random moves by whoever is asked, and time for the clock and the bots. */
export async function playUntil(
  site,
  phones,
  done = () => phones[0].room.stage === "over",
  random = createRandom("5".repeat(32)),
) {
  const { rules } = DIGITAL[phones[0].room.module];
  while (!done()) {
    const phone = phones.find(({ game }) => game.prompts.some(({ optional }) => !optional));
    if (!phone) await site.pass(1);
    else await phone.move(rules.randomMove(phone.view, phone.game.prompts[0].actor, random));
  }
}
