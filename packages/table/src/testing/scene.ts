import { STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { createRandom, isRefusal } from "@nightkeeper/engine/core";
import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { USUAL_TOWN } from "@nightkeeper/engine/mafia";
import {
  applyCommand,
  applyConsequences,
  command,
  Draft,
  homeEntry,
  isBotsTurn,
  newRoom,
  newTable,
  nextDeadline,
  notePresence,
  passTime,
  playAsBot,
  playAsPerson,
  promptsOf,
  rulesOf,
  stageOf,
  viewGame,
  viewRoom,
} from "../index";

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
export const LAST_NIGHT = "last-night/digital";
export const INN = "bloody-inn/digital";
export const MAFIA = "mafia/digital";
const OPTIONS = {
  [MAFIA]: { ...USUAL_TOWN, nightSeconds: 25 },
  [LAST_NIGHT]: { ...STANDARD_MATCH, shortMatch: true, recap: true },
  [INN]: STANDARD_INN,
};
const PROCESSES = { id: "process", isAlive: () => true };

/** A user's id differs from their name, so that a test can look for ids in what is sent. */
export const idOf = (name) => `user:${name}:`;
export const connectionOf = (name, screen = false) => ({
  ...{ userId: idOf(name), tab: `${name}${screen}`, screen },
  process: PROCESSES.id,
});

/** One table with a clock, and the people around it by name. It makes changes as the server does, with no database. */
export class Scene {
  now = Date.UTC(2026, 0, 1);
  connections = [];
  /** Told of each change that is kept, and of what caused it. */
  onChange = (_draft, _cause) => {};
  #ids = 0;
  #random = createRandom("7".repeat(32));

  constructor(public table) {}

  /** The first name is the host's. Everyone is seated and connected. */
  static lobby(
    names,
    { module = LAST_NIGHT, timer = "standard", seed = "3".repeat(32), way = "online" } = {},
  ) {
    const room = newRoom({ way, timer, options: OPTIONS[module], hostId: idOf(names[0]) });
    const scene = new Scene(newTable({ id: "table", code: "ACD347", timeZone: "UTC", module, seed, room }));
    for (const name of names) {
      scene.connect(name);
      scene.send(name, { type: "sit", name });
    }
    return scene;
  }

  static playing(names, { bots = [], ...settings } = {}) {
    const scene = Scene.lobby(names, settings);
    for (const name of bots) scene.send(names[0], { type: "addBot", name, level: "easy" });
    scene.send(names[0], { type: "start" });
    scene.playUntil(() => scene.table.clock.asked.length > 0);
    return scene;
  }

  /** The same table and time, to try something on. */
  fork() {
    const fork = Object.assign(new Scene(this.table), { now: this.now, connections: this.connections });
    fork.#ids = this.#ids;
    return fork;
  }

  get room() {
    return this.table.room;
  }

  get stage() {
    return stageOf(this.table);
  }

  get view() {
    return rulesOf(this.table).view(this.table.state, "screen");
  }

  member(name) {
    return this.room.members.find((member) => member.name === name);
  }

  seenBy(name, screen = false) {
    return viewRoom(this.table, connectionOf(name, screen));
  }

  homeOf(name) {
    return homeEntry(this.room, this.table.clock, this.stage, idOf(name));
  }

  /** Returns the code of a refusal. */
  change(edit, cause = {}) {
    const draft = new Draft(this.table, this.now, () => `id${++this.#ids}`);
    const outcome = edit(draft);
    if (isRefusal(outcome)) return outcome.refused;
    if (draft.changed) {
      applyConsequences(draft);
      this.table = draft.table;
    }
    this.onChange(draft, cause);
  }

  send(name, sent) {
    return this.change((draft) => applyCommand(draft, idOf(name), command.parse(sent)), { name, sent });
  }

  /** A command about the seat that is called `target`. */
  about(name, type, target, more = {}) {
    return this.send(name, { type, member: this.member(target).id, ...more });
  }

  vote(name, motion = "end", more = {}) {
    return this.send(name, { type: "vote", motion, on: true, ...more });
  }

  answer(name, allow = true) {
    return this.send(name, { type: "answerRequest", request: this.room.requests.at(-1).id, allow });
  }

  connect(name, screen = false) {
    const { tab } = connectionOf(name, screen);
    this.#setConnections([
      ...this.connections.filter((each) => each.tab !== tab),
      connectionOf(name, screen),
    ]);
  }

  disconnect(...names) {
    this.#setConnections(this.connections.filter(({ userId }) => !names.map(idOf).includes(userId)));
  }

  promptOf(name) {
    return viewGame(this.table, connectionOf(name))?.prompts.find(({ optional }) => !optional);
  }

  /** A random move, if this person is asked for one. */
  move(name) {
    const prompt = this.promptOf(name);
    if (!prompt) return false;
    const move = { id: `id${++this.#ids}`, prompt: prompt.id, move: this.#randomMove(prompt.actor) };
    const refused = this.change((draft) => playAsPerson(draft, idOf(name), move), { name, moved: true });
    if (refused) throw new Error(`${name} was asked to move, and refused with ${refused}`);
    return true;
  }

  moveBot() {
    const prompt = promptsOf(this.table).find(
      ({ actor, optional }) => !optional && isBotsTurn(this.table, actor),
    );
    if (!prompt) return false;
    this.change((draft) => playAsBot(draft, prompt.actor, prompt.id, this.#randomMove(prompt.actor)), {
      bot: true,
    });
    return true;
  }

  /** Goes on to the next deadline, if there is one by `limit`. */
  tick(limit = Number.POSITIVE_INFINITY) {
    const at = nextDeadline(this.table);
    if (at === null || at > limit) return false;
    this.now = Math.max(this.now, at);
    const before = this.table;
    this.change(passTime, { time: true });
    if (this.table === before) throw new Error("A deadline passed, and nothing came of it");
    return true;
  }

  /** Bots move meanwhile, and people do not. */
  wait(ms) {
    const until = this.now + ms;
    while (this.moveBot() || this.tick(until));
    this.now = until;
  }

  /** The named people answer whatever they are asked. */
  playUntil(done = () => this.stage === "over", names = this.room.members.map(({ name }) => name)) {
    while (!done())
      if (!names.some((name) => this.move(name)) && !this.moveBot() && !this.tick())
        throw new Error("The table is stuck");
  }

  #setConnections(connections) {
    this.connections = connections;
    this.change((draft) => notePresence(draft, PROCESSES, connections), { presence: true });
  }

  #randomMove(seat) {
    const rules = rulesOf(this.table);
    return rules.randomMove(rules.view(this.table.state, seat), seat, this.#random);
  }
}
