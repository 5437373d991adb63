import { newKey } from "../plumbing/secrets";
import { type belongingsOf, PRIVATE_NAME, padOf, playedOut, recordingOf, scriptOf } from "./belongings";
import { companionDevice } from "./companion-device";
import { OPTIONS } from "./party";
import { PASSWORD } from "./people";

export { belongingsOf, everyRow, PRIVATE_NAME } from "./belongings";
export { later } from "./later";
export { historyFile } from "./long-history";
export { member } from "./people";

/**
 * Who may call a procedure.
 * - `anyone`: it gives away nothing private without a key or a code.
 * - `self`: it needs a session, and reaches only the caller's own things.
 * - `creates`: as `self`, and it makes something under an id that the caller chooses.
 * - `members`: it names someone's table, match or name, and is closed to everyone else.
 */
type Rule = "anyone" | "self" | "creates" | "members";

type Belongings = Awaited<ReturnType<typeof belongingsOf>>;

/** What an input is made of: a person's ids and keys, and two ids that nothing has yet. */
type Handles = Belongings["ids"] & Belongings["keys"] & { fresh: string; freshToo: string };

export const handlesOf = ({ ids }: Belongings, { keys }: Belongings): Handles => ({
  ...ids,
  ...keys,
  fresh: newKey(),
  freshToo: newKey(),
});

const game = { game: "bloody-inn" };
const result = {
  finishedAt: 1000,
  players: [
    { name: "X", score: 1, winsTie: false },
    { name: "Y", score: 2 },
  ],
};

const play = (id: string) => ({
  ...{
    id,
    game: { name: "Go", categories: ["Stones"] },
    wonBy: "teams",
    finishedAt: 1000,
    timeZone: "UTC",
    minutes: 5,
  },
  ...{ location: "Home", note: "Close", sheet: [{ label: "Stones", cells: ["1"] }] },
  players: [
    { name: "X", score: 1, won: true, rank: 1, team: "A", role: "Black", portrait: 1 },
    { name: null },
  ],
});

function sync(id: string, device: string, firstMove: string) {
  const input = playedOut(companionDevice({ id })).sync();
  const narration = { timers: {}, countdown: { entry: firstMove, leftMs: 0, status: "paused" } };
  return { ...input, device, narration, moves: input.moves.with(0, { ...input.moves[0], id: firstMove }) };
}

const running = (my: Handles) => ({ id: my.companion, device: my.device });

const broadcast = (my: Handles) => ({
  ...{ caption: null, eyesClosed: false, paused: false, countdown: null },
  sounds: {
    tab: my.fresh,
    sentence: { at: 0, cue: { id: "line" }, recording: my.freshToo },
    chime: null,
    masked: false,
  },
});

const narrated = (my: Handles) => ({
  ...{
    title: "X",
    language: "en",
    bundled: true,
    headline: "X",
    roles: [],
    quests: [],
    rejections: 0,
    isOver: false,
  },
  broadcast: broadcast(my),
});

const lobby = (id: string) => ({
  id,
  module: "bloody-inn/digital",
  options: OPTIONS["bloody-inn/digital"],
  way: "online",
  timer: "none",
  timeZone: "UTC",
  name: "X",
  bots: [{ name: "Y", level: "easy" }],
  start: false,
});

function historyFile(sourceId: string): string {
  const player = { name: "X", bot: null, you: true, place: 1, score: 1, won: true, first: true };
  const match = {
    ...{ ...game, sourceId, way: "companion", kind: "solo", options: {}, decidedBy: "score" },
    ...{ startedAt: null, finishedAt: 1000, timeZone: "UTC", stoppedEarly: false },
    players: [{ ...player, facts: {}, details: null }],
  };
  return JSON.stringify({ format: "nightkeeper-history", version: 1, matches: [match] });
}

/**
 * Every procedure: its access rule, and well-formed inputs that between them fill every field that takes an id.
 * `access.test.ts` sees which handles an input uses, and puts each of someone else's in their places.
 */
export const CALLS: Record<string, [Rule, ...((my: Handles) => unknown)[]]> = {
  "site.addresses": ["anyone"],
  "tables.mine": ["anyone"],
  "tables.watch": ["self"],
  "notices.key": ["anyone"],
  // No test may send to a real push service, so this one is refused.
  "notices.subscribe": [
    "self",
    () => ({ endpoint: "http://127.0.0.1:9/x", keys: { p256dh: "x", auth: "x" }, locale: "ko" }),
  ],
  "notices.unsubscribe": ["self", () => ({ endpoint: "http://127.0.0.1:9/x" })],
  "companion.sync": [
    "creates",
    (my) => sync(my.fresh, newKey(), my.freshToo),
    (my) => sync(my.companion, my.device, my.companionMove),
  ],
  "companion.look": ["members", (my) => ({ id: my.companion, key: my.handover })],
  "companion.follow": ["members", (my) => ({ key: my.follow })],
  "companion.share": ["members", (my) => ({ ...running(my), after: running(my) })],
  "companion.inbox": ["members", running],
  "companion.takeRequests": ["members", running],
  "companion.answerRequest": ["members", (my) => ({ ...running(my), request: my.fresh, refusal: null })],
  "companion.broadcast": ["members", (my) => ({ ...running(my), broadcast: broadcast(my) })],
  "companion.find": ["anyone", (my) => ({ code: my.companionCode })],
  "companion.watch": ["members", (my) => ({ code: my.companionCode, screen: false })],
  "companion.takeName": ["members", (my) => ({ code: my.companionCode, seat: 0 })],
  "companion.freeName": ["members", (my) => ({ code: my.companionCode, seat: 3 })],
  "companion.request": [
    "members",
    (my) => ({ code: my.companionCode, id: my.fresh, move: { type: "peek", seat: 0 }, again: true }),
  ],
  "companion.offerToSpeak": ["members", (my) => ({ code: my.companionCode, tab: my.fresh })],
  // After those that need the device, which it replaces.
  "companion.takeOver": ["members", (my) => ({ id: my.companion, key: my.handover, device: my.fresh })],
  "live.open": ["creates", (my) => lobby(my.fresh)],
  "live.find": ["anyone", (my) => ({ code: my.code })],
  "live.listed": ["anyone"],
  "live.watch": ["members", (my) => ({ table: my.lobby, code: my.code, tab: my.fresh })],
  "live.lookAway": ["members", (my) => ({ table: my.lobby, code: my.code, tab: my.fresh })],
  "live.move": [
    "members",
    (my) => ({ table: my.liveTable, id: my.fresh, prompt: "1.0", move: { type: "discard", cards: [] } }),
  ],
  "live.command": [
    "members",
    (my) => ({ table: my.lobby, code: my.code, command: { type: "chat", id: my.fresh, text: "hello" } }),
    (my) => ({ table: my.lobby, command: { type: "reorder", member: my.lobbyMember, to: 0 } }),
    (my) => ({ table: my.lobby, command: { type: "rename", member: my.lobbyMember, name: "X" } }),
    (my) => ({ table: my.lobby, command: { type: "liftRemoval", removed: my.removal } }),
    (my) => ({ table: my.liveTable, command: { type: "standIn", member: my.liveMember } }),
    (my) => ({
      table: my.liveTable,
      command: { type: "answerRequest", request: my.seatRequest, allow: true },
    }),
  ],
  "live.rematch": ["members", (my) => ({ table: my.liveMatch, code: my.code })],
  "live.hint": ["members", (my) => ({ table: my.liveMatch, code: my.code })],
  "history.list": [
    "self",
    (my) => ({ player: "r", from: "2020-01-01", cursor: { at: Date.UTC(2100), id: my.entered } }),
    (my) => ({ game: my.game }),
  ],
  "history.match": ["members", (my) => ({ id: my.entered, share: my.share })],
  "history.replay": ["members", (my) => ({ id: my.liveMatch, share: my.share })],
  "history.share": ["members", (my) => ({ id: my.companionMatch, on: true })],
  "history.enter": ["creates", (my) => ({ id: my.fresh, ...game, ...result, timeZone: "UTC" })],
  "history.correct": ["members", (my) => ({ id: my.entered, ...result })],
  "history.correction": ["members", (my) => ({ key: my.follow })],
  "history.dropCorrection": ["members", (my) => ({ id: my.companionMatch })],
  "history.remove": ["members", (my) => ({ id: my.imported })],
  "history.statistics": ["self", () => game, (my) => ({ game: my.game })],
  "history.leaderboards": ["self", () => game, (my) => ({ game: my.game })],
  "history.export": ["self"],
  "history.import": ["creates", (my) => ({ contents: historyFile(my.fresh) })],
  "history.previewImport": [
    "self",
    (my) => ({ contents: [historyFile(my.fresh)], me: ["YOU"], timeZone: "UTC" }),
  ],
  "history.exportBgStats": ["self"],
  "history.imports": ["self"],
  "history.overview": ["members", (my) => ({ game: my.game, person: my.typedName })],
  "history.company": ["members", (my) => ({ game: my.game, person: my.typedName })],
  "plays.log": ["creates", (my) => play(my.fresh)],
  "plays.edit": ["members", (my) => play(my.logged)],
  "games.list": ["self"],
  "games.save": [
    "members",
    (my) => ({ id: my.game, name: "Chess", wonBy: "none", bggId: 171, minPlayers: 2 }),
  ],
  "games.merge": ["members", (my) => ({ id: my.otherGame, into: my.game })],
  "games.remove": ["members", (my) => ({ id: my.unplayedGame })],
  "nights.summary": ["self", () => ({ night: "2026-01-01" })],
  "nights.share": ["self", () => ({ night: "2026-01-02", on: true })],
  "nights.shared": ["members", (my) => ({ key: my.night })],
  "pads.show": [
    "creates",
    (my) => ({ device: my.fresh, pad: padOf("X") }),
    (my) => ({ device: my.fresh, pad: narrated(my) }),
  ],
  "pads.find": ["anyone", (my) => ({ code: my.padCode })],
  "pads.watch": ["members", (my) => ({ code: my.padCode })],
  "pads.offerToSpeak": ["members", (my) => ({ code: my.padCode, tab: my.fresh })],
  "scripts.list": ["anyone"],
  "scripts.save": [
    "creates",
    (my) => ({ id: my.fresh, script: scriptOf("X"), base: 0, device: my.freshToo }),
  ],
  "scripts.share": ["members", (my) => ({ id: my.script, on: true })],
  "scripts.shared": ["members", (my) => ({ key: my.sharedScript })],
  "recordings.list": ["anyone"],
  "recordings.save": ["self", () => recordingOf("X")],
  "recordings.sound": ["members", (my) => ({ key: my.recording })],
  "history.undoImport": ["members", (my) => ({ id: my.import })],
  "regulars.rename": ["members", (my) => ({ id: my.typedName, name: "Bob" })],
  "regulars.merge": ["members", (my) => ({ id: my.otherName, into: my.typedName })],
  "regulars.unmerge": ["members", (my) => ({ id: my.otherName })],
  "regulars.list": ["self"],
  "regulars.invite": ["self", (my) => ({ name: "Cho", table: my.companion })],
  "regulars.peek": ["anyone", (my) => ({ key: my.claim })],
  "regulars.claim": ["self", (my) => ({ key: my.claim })],
  "regulars.unlink": ["members", (my) => ({ id: my.linkedName })],
  "account.me": ["anyone"],
  "account.session": ["anyone"],
  "account.signUp": ["self", () => ({ name: PRIVATE_NAME, password: PASSWORD, locale: "ko" })],
  "account.recover": ["anyone", () => ({ name: PRIVATE_NAME, code: "AAAA", password: PASSWORD })],
  "account.newRecoveryCode": ["self", () => ({ password: PASSWORD })],
  "account.newTicket": ["self"],
  "account.peekTicket": ["anyone", (my) => ({ ticket: my.ticket })],
  "account.rename": ["self", () => ({ name: "X" })],
  "account.setLocale": ["anyone", () => ({ locale: "ko" })],
  "account.changePassword": ["self", () => ({ current: PASSWORD, password: PASSWORD })],
  "account.progress": ["anyone"],
  "account.data": ["self"],
  "account.signOutEverywhere": ["self"],
  "account.delete": ["self", () => ({ password: "" })],
};

/** One for each input above, and one for each procedure that takes none. */
export const EXAMPLES = Object.entries(CALLS).flatMap(([path, [rule, ...inputs]]) =>
  (inputs.length > 0 ? inputs : [() => undefined]).map((inputOf) => ({ path, rule, inputOf })),
);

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
