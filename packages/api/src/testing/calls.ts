import { newKey } from "../secrets";
import { companionDevice } from "./companion-device";
import { OPTIONS, party } from "./party";
import { claim, enter, member, PASSWORD } from "./people";

/**
 * Who may call a procedure.
 * - `anyone`: it gives away nothing private without a key or a code.
 * - `self`: it needs a session, and reaches only the caller's own things.
 * - `members`: it names someone's table, match or name, and is closed to everyone else.
 */
type Rule = "anyone" | "self" | "members";

export const PRIVATE_NAME = "Privet";

/** Every procedure with its access rule, and a well-formed input that aims at one owner's things. */
export async function everyCall(site) {
  const owner = await member(site);
  const device = companionDevice({}, [PRIVATE_NAME, "Bo", "Cho"]);
  await owner.api.companion.sync(device.sync());
  const live = await party(site, 3, { users: [owner.id], name: PRIVATE_NAME });
  await live.start();
  const match = { id: await enter(owner, { [PRIVATE_NAME]: 1, Bo: 2 }) };
  await claim(owner, PRIVATE_NAME, owner);
  const [regular] = (await owner.api.regulars.list()).mine;
  const table = { table: live.access.table };
  const result = {
    finishedAt: 1000,
    players: [
      { name: "X", score: 1, winsTie: false },
      { name: "Y", score: 2 },
    ],
  };
  const game = { game: "bloody-inn" };

  const calls: Record<string, [Rule, unknown?]> = {
    "site.addresses": ["anyone"],
    "tables.mine": ["anyone"],
    "companion.sync": ["self", { ...device.play({ type: "namePolice", seat: 0 }).sync(), device: newKey() }],
    "companion.look": ["members", { id: device.table.id }],
    "companion.takeOver": ["members", { id: device.table.id, device: newKey() }],
    "companion.follow": ["members", { key: device.table.id }],
    "live.open": [
      "self",
      {
        id: newKey(),
        module: "bloody-inn/digital",
        options: OPTIONS["bloody-inn/digital"],
        way: "online",
        timer: "none",
        timeZone: "UTC",
        name: "X",
        bots: [{ name: "Y", level: "easy" }],
        start: false,
      },
    ],
    "live.find": ["anyone", { code: "AAAAAA" }],
    "live.listed": ["anyone"],
    "live.watch": ["members", { ...table, tab: newKey() }],
    "live.move": ["members", { ...table, id: newKey(), prompt: "1.0", move: { type: "discard", cards: [] } }],
    "live.command": ["members", { ...table, command: { type: "chat", id: newKey(), text: "hello" } }],
    "live.rematch": ["members", table],
    "live.hint": ["members", table],
    "history.list": [
      "self",
      { player: "r", from: "2020-01-01", cursor: { at: Date.UTC(2100), id: newKey() } },
    ],
    "history.match": ["members", match],
    "history.replay": ["members", match],
    "history.share": ["members", { ...match, on: true }],
    "history.enter": ["self", { ...match, ...game, ...result, timeZone: "UTC" }],
    "history.correct": ["members", { ...match, ...result }],
    "history.correction": ["members", { key: device.table.id }],
    "history.dropCorrection": ["members", match],
    "history.remove": ["members", match],
    "history.statistics": ["self", game],
    "history.leaderboards": ["self", game],
    "history.export": ["self"],
    "history.import": ["self", { contents: "{}" }],
    "regulars.list": ["self"],
    "regulars.invite": ["self", { name: "Bo", table: device.table.id }],
    "regulars.peek": ["anyone", { key: regular.id }],
    "regulars.claim": ["self", { key: regular.id }],
    "regulars.unlink": ["members", { id: regular.id }],
    "account.me": ["anyone"],
    "account.session": ["anyone"],
    "account.newRecoveryCode": ["self", { password: PASSWORD }],
    "account.newTicket": ["self"],
    "account.peekTicket": ["anyone", { ticket: regular.id }],
    "account.signUp": ["self", { name: owner.name, password: PASSWORD, locale: "ko" }],
    "account.recover": ["anyone", { name: owner.name, code: "AAAA", password: PASSWORD }],
    "account.rename": ["self", { name: "X" }],
    "account.setLocale": ["anyone", { locale: "ko" }],
    "account.changePassword": ["self", { current: PASSWORD, password: PASSWORD }],
    "account.data": ["self"],
    "account.signOutEverywhere": ["self"],
    "account.delete": ["self", { password: "" }],
  };
  return { owner, live, calls };
}

/** A procedure's answer, a subscription's first push, or the code of the error. */
export async function call(site, userId, path, input) {
  const stop = new AbortController();
  const [group, name] = path.split(".");
  try {
    const answer = await site.as(userId, stop.signal)[group][name](input);
    return { answer: answer?.[Symbol.asyncIterator] ? (await answer.next()).value : answer };
  } catch (error) {
    return { code: error.code, error };
  } finally {
    stop.abort();
  }
}
