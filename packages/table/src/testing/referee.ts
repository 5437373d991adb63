import { expect } from "vitest";
import { promptsOf, rulesOf, viewerOf, viewGame } from "../index";
import { isFast, isSlow } from "../limits";
import { connectionOf, DAY, idOf, MINUTE } from "./scene";

const nameOf = (userId) => userId?.split(":")[1] ?? null;

/**
 * The model. It follows a scene from outside, by what people were allowed to do, and checks each change
 * against the rulings. It works out by itself who holds a seat, who has voted, and who may count as away.
 */
export class Referee {
  /** What the runs have come across, so that a test can tell that its checks were put to use. */
  static readonly met = new Set();
  /** By member id. */
  holders = new Map();
  missed = new Map();
  /** By seat. */
  seenBy = new Map();
  /** By request. */
  agreed = new Map();
  /** By name. */
  left = new Set();
  gaveUp = new Set();
  removed = new Set();
  votes = { end: new Set(), stop: new Set(), timer: new Set() };
  activeAt = new Map();
  cutOffAt = new Map();
  timedAt = Number.NEGATIVE_INFINITY;
  movedAt = 0;

  constructor(
    readonly scene,
    readonly people,
  ) {
    this.host = nameOf(scene.room.hostId);
    for (const { id, userId } of scene.room.members) this.holders.set(id, nameOf(userId));
    for (const name of people) this.activeAt.set(name, scene.now);
    this.#noteConnections();
    scene.onChange = (draft, cause) => this.#follow(draft, cause);
  }

  seatsOf(name, { room } = this.scene.table) {
    return room.members.flatMap(({ id }, seat) => (this.holders.get(id) === name ? seat : []));
  }

  /** The most that the rulings allow. The table may be more patient. */
  mayBeAway(name, table) {
    const { now } = this.scene;
    const cutOffAt = this.cutOffAt.get(name) ?? now;
    return (
      this.seatsOf(name, table).some((seat) => this.missed.get(table.room.members[seat].id) >= 2) ||
      (now - cutOffAt >= MINUTE && this.timedAt >= cutOffAt) ||
      now - this.activeAt.get(name) >= 3 * DAY
    );
  }

  /** Those whose match it is, and who cannot be passed over. */
  playersAt(table) {
    const dealt = rulesOf(table).seats(table.state);
    return this.people.filter(
      (name) =>
        this.seatsOf(name, table).some((seat) => seat < dealt) &&
        !this.left.has(name) &&
        !this.mayBeAway(name, table),
    );
  }

  #follow(draft, cause) {
    const { before, table } = draft;
    if (isFast(before.room.timer) || isFast(table.room.timer)) this.timedAt = this.scene.now;
    this.#noteConnections();
    if (cause.moved) this.#noteHere(cause.name, before);
    if (cause.moved) this.movedAt = this.scene.now;
    if (cause.time) this.#noteMisses(draft);
    if (cause.sent) this.#noteCommand(draft, cause);
    this.#checkSeats(draft, cause);
    this.#checkHost(draft, cause);
    if (before.state === null || before.room.ending) return;
    this.#checkStandIns(draft, cause);
    if (table.room.ending) this.#checkEnding(before, table);
  }

  #noteConnections() {
    const { now, connections } = this.scene;
    for (const person of this.people)
      if (connections.some(({ userId, screen }) => userId === idOf(person) && !screen))
        this.cutOffAt.delete(person);
      else if (!this.cutOffAt.has(person)) this.cutOffAt.set(person, now);
  }

  #noteMisses({ before, entries }) {
    for (const { actor } of entries) {
      const id = before.room.members[actor]?.id;
      if (id) this.missed.set(id, (this.missed.get(id) ?? 0) + 1);
    }
  }

  #noteHere(name, table) {
    this.activeAt.set(name, this.scene.now);
    for (const seat of this.seatsOf(name, table)) this.missed.delete(table.room.members[seat].id);
  }

  #noteCommand({ before, table }, { name, sent }) {
    const playing = before.state !== null && !before.room.ending;
    const goes = (who) => {
      if (this.seatsOf(who, table).length > 0) this.left.add(who);
      for (const voters of Object.values(this.votes)) voters.delete(who);
    };
    if (sent.type === "vote") this.votes[sent.motion][sent.on ? "add" : "delete"](name);
    if (sent.type === "leave" || (sent.type === "giveUp" && !before.room.ending)) goes(name);
    if (sent.type === "giveUp" && playing && this.left.has(name)) this.gaveUp.add(name);
    if (sent.type === "comeBack") {
      this.left.delete(name);
      this.#noteHere(name, before);
    }
    if (sent.type === "answerRequest") {
      const agreed = this.agreed.get(sent.request) ?? new Set();
      agreed[sent.allow ? "add" : "delete"](name);
      this.agreed.set(sent.request, agreed);
    }
    const removed = new Set(table.room.removed.map(({ userId }) => nameOf(userId)));
    for (const who of removed) {
      if (this.removed.has(who)) continue;
      Referee.met.add("removed");
      expect([name, sent.type], "only the true host removes anyone").toEqual([this.host, "kick"]);
      const dealtIn =
        playing && this.seatsOf(who, before).some((seat) => seat < rulesOf(before).seats(before.state));
      if (dealtIn && before.room.rated) expect(this.mayBeAway(who, before), `${who} is away`).toBe(true);
      goes(who);
    }
    if (removed.size < this.removed.size) expect([name, sent.type]).toEqual([this.host, "liftRemoval"]);
    this.removed = removed;
  }

  #checkSeats({ before, table }, { name, sent }) {
    let moved = false;
    for (const { id, userId } of table.room.members) {
      const [holder, taker] = [this.holders.get(id), nameOf(userId)];
      if (holder === undefined) {
        expect(sent?.type).toMatch(taker ? /^(sit|addLocal)$/ : /^addBot$/);
        expect(taker ?? name, "a new seat is its maker's").toBe(name);
      } else if (holder !== taker && !moved) {
        moved = true;
        this.#checkSeatMove(before, holder, taker);
      }
    }
    for (const { id, userId } of table.room.members) this.holders.set(id, nameOf(userId));
    if (before.state === null || !before.room.rated) return;
    expect(table.room.rated, "a rated match stays rated unless a seat moves").toBe(!moved);
  }

  #checkSeatMove(before, holder, taker) {
    Referee.met.add("seat moved");
    const request = before.room.requests.find(({ userId }) => userId === idOf(taker));
    const agreed = [...(this.agreed.get(request.id) ?? [])].filter(
      (name) => name !== holder && name !== taker,
    );
    expect(this.cutOffAt.has(holder), "a seat in use never moves").toBe(true);
    expect(agreed.length).toBeGreaterThan(0);
    if (before.state !== null) {
      const against = this.playersAt(before).filter((name) => name !== holder && !agreed.includes(name));
      expect(agreed.length, "most of the others agreed").toBeGreaterThan(against.length);
      if (agreed.length === 1)
        expect(this.mayBeAway(holder, before), "one word needs an absent holder").toBe(true);
    }
    if (this.left.delete(holder)) this.left.add(taker);
    for (const voters of Object.values(this.votes)) voters.delete(holder);
    this.activeAt.set(taker, this.scene.now);
    this.movedWith = { holder, taker, agreed };
  }

  #checkHost({ table }, { name, sent }) {
    const host = nameOf(table.room.hostId);
    if (table.room.lentTo) Referee.met.add("host lent");
    if (host === this.host) return;
    const gave = name === this.host && ["makeHost", "leave", "giveUp"].includes(sent?.type);
    const { holder, taker, agreed = [] } = this.movedWith ?? {};
    const movedWithSeat = holder === this.host && taker === host && agreed.length > 1;
    expect(gave || movedWithSeat || this.host === null, `${host} became the host rightly`).toBe(true);
    this.host = host;
  }

  #checkStandIns({ before, table }, { name }) {
    for (const { id, standIn } of table.room.members) {
      const holder = this.holders.get(id);
      if (!holder || !standIn || before.room.members.find((old) => old.id === id)?.standIn || holder === name)
        continue;
      Referee.met.add("stand-in for another");
      const byHost = name === this.host && !before.room.rated && this.removed.has(holder);
      expect(byHost || this.mayBeAway(holder, before), `a bot took the seat of ${holder} rightly`).toBe(true);
    }
  }

  #checkEnding(before, table) {
    const { reason } = table.room.ending;
    Referee.met.add(reason);
    const holders = this.people.filter((name) => this.seatsOf(name).length > 0);
    if (reason === "played") expect(rulesOf(table).result(table.state).stoppedEarly).toBe(false);
    else if (reason === "gaveUp")
      expect(holders.filter((name) => !this.gaveUp.has(name) && !this.removed.has(name))).toEqual([]);
    else if (reason === "expired") {
      expect(before.room.members.filter(({ bot, standIn }) => !bot && !standIn)).toEqual([]);
      expect(this.scene.now - this.movedAt).toBeGreaterThanOrEqual(30 * DAY);
    } else {
      const voters = this.votes[reason === "voted" ? "end" : "stop"];
      const others = this.playersAt(table).filter((name) => !voters.has(name));
      expect(voters.size, `more voted than ${others} did not`).toBeGreaterThan(others.length);
    }
  }

  /** Each device is shown the secrets of its own seat or of none, and in a rated match no seat is seen by two. */
  checkSecrets() {
    const { table } = this.scene;
    for (const name of this.people) {
      const own = this.gaveUp.has(name) || this.removed.has(name) ? [] : this.seatsOf(name);
      const viewer = viewerOf(table.room, connectionOf(name));
      expect(viewer).toBe(own[0] ?? "spectator");
      expect(viewerOf(table.room, connectionOf(name, true))).toBe("screen");
      for (const { actor } of viewGame(table, connectionOf(name))?.prompts ?? [])
        expect([...own, "facilitator"]).toContain(actor);
      expect(JSON.stringify(this.scene.seenBy(name))).not.toContain("user:");
      if (!table.room.rated || viewer === "spectator" || viewer >= rulesOf(table).seats(table.state))
        continue;
      expect(this.seenBy.get(viewer) ?? name).toBe(name);
      this.seenBy.set(viewer, name);
    }
  }

  checkHomeLists() {
    const { table, stage } = this.scene;
    const asked = promptsOf(table).flatMap(({ actor, optional }) => (optional ? [] : actor));
    const choosing =
      (stage === "playing" && isSlow(table.room.timer) && rulesOf(table).yetToChoose?.(table.state)) || [];
    asked.push(...choosing);
    for (const name of this.people) {
      const seats = this.gaveUp.has(name) ? [] : this.seatsOf(name);
      const entry = this.scene.homeOf(name);
      const canOpen = !this.removed.has(name) && (seats.length > 0 || name === this.host);
      expect(entry !== null, `${name} has the table on their home screen`).toBe(canOpen);
      if (!entry) continue;
      const byBot = seats.filter((seat) => table.room.members[seat].standIn);
      expect(entry).toMatchObject({
        yourTurn: seats.some((seat) => asked.includes(seat) && !byBot.includes(seat)),
        standIn: stage === "playing" && byBot.length > 0,
        ending: table.room.ending?.reason ?? null,
      });
      expect(entry.yourTurn).toBe(
        this.scene.promptOf(name) !== undefined || viewGame(table, connectionOf(name))?.awaited === true,
      );
      if (stage === "playing" && this.left.has(name) && seats.length > 0) expect(entry.standIn).toBe(true);
      if (entry.keptUntil !== null) expect(entry.keptUntil).toBeGreaterThan(this.scene.now);
    }
  }
}
