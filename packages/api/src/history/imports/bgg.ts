import { nameKey, type Refusal, range, refuse } from "@nightkeeper/engine/core";
import { PLAY_LIMITS, readScore, type WonBy } from "@nightkeeper/engine/logged";
import { Parser } from "htmlparser2";
import { LIMITS } from "../../plumbing/limits";
import type { MatchRecord } from "../record";
import {
  clipped,
  type ForeignSeat,
  hashOf,
  oldestFirst,
  playOf,
  positive,
  type ReadFile,
  type Reason,
} from "./read-file";

// BoardGameGeek's plays XML. People paste several pages into one file, so it is read as a stream of tags and not as one document.

type Attributes = Record<string, string | undefined>;

interface Entry {
  /** Whose page it is on. */
  username: string;
  play: Attributes;
  item: Attributes;
  players: Attributes[];
  comments: string;
}

const MOST_AT_ONCE = 500;
const NOTICE = /^(message|errors?|div)$/;

function entriesIn(xml: string): Entry[] | Refusal {
  const entries: Entry[] = [];
  const open: string[] = [];
  const seen = { first: "", pages: 0, closed: 0, username: "" };
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        seen.first ||= name;
        const entry = open.includes("play") ? entries.at(-1) : undefined;
        if (name === "plays")
          Object.assign(seen, { pages: seen.pages + 1, username: attributes.username ?? "" });
        else if (name === "play")
          entries.push({ username: seen.username, play: attributes, item: {}, players: [], comments: "" });
        else if (name === "item" && entry) entry.item = attributes;
        else if (name === "player") entry?.players.push(attributes);
        if (open.push(name) > LIMITS.nesting) parser.pause();
      },
      ontext(text) {
        const entry = entries.at(-1);
        if (entry && open.at(-1) === "comments") entry.comments += text;
      },
      onclosetag(name, implied) {
        open.pop();
        // An empty page may close itself, which counts as implied too.
        if (name === "plays" && (!implied || xml.startsWith("/>", parser.endIndex - 1))) seen.closed++;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  if (seen.pages === 0 && entries.length === 0) {
    if (seen.first === "items") return refuse("fileIsCollection");
    return refuse(NOTICE.test(seen.first) ? "fileIsNotice" : "fileNotOurs");
  }
  return seen.closed < seen.pages ? refuse("fileCutOff") : entries;
}

const isSet = (flag: string | undefined): boolean => flag === "1" || flag === "true";

/** Which way its scores go is not in the format, so it is taken from the winner's. */
function wonByOf(seats: ForeignSeat[]): WonBy {
  const scores = seats.map(({ score }) => readScore(score));
  const all = scores.filter((score) => score !== null);
  const winning = scores[seats.findIndex(({ won }) => won)];
  if (!all.some(Boolean)) return "none";
  return winning === Math.min(...all) && winning !== Math.max(...all) ? "lowest" : "highest";
}

export function readBgg(xml: string, timeZone: string): ReadFile | Refusal {
  const entries = entriesIn(xml);
  if (!Array.isArray(entries)) return entries;
  const read: ReadFile = {
    app: "bgg",
    games: new Map(),
    people: new Map(),
    owner: null,
    plays: [],
    problems: [],
  };

  function personOf({ username = "", name = "" }: Attributes, seated: ForeignSeat[]): string | null {
    const [account, typed] = [clipped(username, PLAY_LIMITS.name), clipped(name, PLAY_LIMITS.name)];
    const alias = account ? `BGG ${account.toLowerCase()}` : undefined;
    if (!alias && /^(anonymous( player)?)?$/.test(nameKey(typed))) return null;
    let key = alias ?? nameKey(typed);
    // One name twice at a table is two people.
    while (!alias && seated.some(({ person }) => person === key)) key += " AGAIN";
    if (typed || !read.people.has(key)) read.people.set(key, { name: typed || account, alias });
    return key;
  }

  // A page lists the latest first.
  for (const [index, { username, play, item, players, comments }] of [...entries.entries()].reverse()) {
    const title = clipped(item.name ?? "", PLAY_LIMITS.title);
    const date = clipped(play.date ?? "", 10);
    const report = (reason: Reason): void =>
      void read.problems.unshift({ row: index + 1, game: title, date, reason });
    const quantity = Number(play.quantity || 1) || 1;
    if (nameKey(title) === "" || !positive(quantity, MOST_AT_ONCE)) {
      report(nameKey(title) === "" ? "game" : "quantity");
      continue;
    }
    if (read.plays.length > LIMITS.matchesAPerson)
      return refuse("historyFull", { max: LIMITS.matchesAPerson });
    const owner = personOf({ username }, []);
    read.owner ??= owner;
    const seats: ForeignSeat[] = [];
    for (const each of players.slice(0, PLAY_LIMITS.players.max + 1))
      seats.push({
        person: personOf(each, seats),
        score: each.score ?? "",
        won: isSet(each.win),
        role: each.color,
        first: each.startposition === "1",
      });
    if (seats.length === 0) seats.push({ person: owner, score: "", won: false, first: false });

    const [wonBy, bggId] = [wonByOf(seats), positive(Number(item.objectid))];
    const game = bggId ? `BGG ${bggId}` : `NAME ${title}`;
    // The play that says most about how a game is won speaks for it.
    if ((read.games.get(game)?.wonBy ?? "none") === "none")
      read.games.set(game, { name: title, wonBy, bggId, categories: [], alias: bggId ? game : undefined });
    const bggPlayId = positive(Number(play.id), Number.MAX_SAFE_INTEGER);
    const id = bggPlayId ?? hashOf([title, play, players]);
    const length = Number(play.length);
    for (const copy of range(Math.round(quantity), 1)) {
      const made = playOf(
        {
          ...{ sourceId: `boardgamegeek-${id}-${copy}`, game, wonBy, bggPlayId, seats },
          ...{
            began: `${date} 12:00:00`,
            dateOnly: true,
            minutes: positive(length / quantity, PLAY_LIMITS.minutes),
          },
          ...{ location: play.location ?? "", variant: "", note: comments },
          ...{ ignored: isSet(play.nowinstats), stoppedEarly: isSet(play.incomplete) },
        },
        read.people,
        timeZone,
        copy === 1 ? report : () => {},
      );
      if (made) read.plays.push(made);
    }
  }
  oldestFirst(read.plays);
  return read;
}

/**
 * Nor does the format say that a game is co-operative. One is taken to be if everyone has won it at once,
 * and nobody has ever beaten anybody at it. Its plays with no winner are then losses. It takes all the pages to tell.
 */
export function findCooperative(files: ReadFile[]): void {
  const pages = files.filter(({ app }) => app === "bgg");
  const records = pages.flatMap(({ plays }) => plays.map(({ record }) => record));
  const winnersOf = ({ players }: MatchRecord): number => players.filter(({ won }) => won).length;
  const allWon = (record: MatchRecord): boolean => winnersOf(record) === record.players.length;
  const contested = new Set(
    records.filter((record) => winnersOf(record) > 0 && !allWon(record)).map(({ game }) => game),
  );
  const beaten = new Set(records.filter(allWon).flatMap(({ game }) => (contested.has(game) ? [] : game)));
  for (const { game, log, players } of records) {
    if (!log || !beaten.has(game)) continue;
    log.wonBy = "together";
    for (const player of players) player.place = 1;
  }
  for (const [key, game] of pages.flatMap(({ games }) => [...games]))
    if (beaten.has(key)) game.wonBy = "together";
}
