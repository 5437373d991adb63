import { createHash } from "node:crypto";
import { nameKey } from "@nightkeeper/engine/core";
import { PLAY_LIMITS, type WonBy } from "@nightkeeper/engine/logged";
import { z } from "zod";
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

// BG Stats' JSON, whole or cut down to a `.bgsplay`. Its writers differ in what they leave out, and in what they quote.

const text = z.union([z.string(), z.number().transform(String)]).catch("");
const number = z.coerce.number().catch(0);
const flag = z
  .unknown()
  .optional()
  .transform((value) => value === true || value === 1 || value === "1" || value === "true");
const list = z.array(z.unknown()).catch([]);

const file = z.object({
  plays: z.array(z.unknown()),
  games: z.array(z.unknown()),
  players: list,
  locations: list,
  about: text,
  userInfo: z.object({ meRefId: text, device: text }).catch({ meRefId: "", device: "" }),
});

const named = z.object({ id: text, uuid: text, name: text });
const player = named.extend({ isAnonymous: flag });
const game = named.extend({
  ...{ bggId: number, bggName: text, minPlayerCount: number, maxPlayerCount: number },
  ...{ cooperative: flag, noPoints: flag, usesTeams: flag },
  highestWins: flag.prefault(true),
});
type Game = z.infer<typeof game>;

const seat = z.object({
  ...{ playerRefId: text, anonymousName: text, score: text, rank: number, winner: flag, startPlayer: flag },
  ...{ team: text, role: text, teamRole: text },
});
const play = z.object({
  ...{
    uuid: text,
    gameRefId: text,
    locationRefId: text,
    playDate: text,
    playDateYmd: text,
    modificationDate: text,
  },
  ...{ durationMin: number, bggId: number, scoringSetting: number, usesTeams: flag, ignored: flag },
  ...{ board: text, comments: text },
  playerScores: z.array(seat).nullish(),
  expansionPlays: z.array(z.object({ gameRefId: text })).catch([]),
});
type Play = z.infer<typeof play>;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** What a match is known by in BG Stats' format. */
export function uuidOf(sourceId: string): string {
  if (UUID.test(sourceId)) return sourceId;
  return createHash("sha256")
    .update(sourceId)
    .digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

function byId<Entry extends { id: string }>(
  entries: unknown[],
  parser: z.ZodType<Entry>,
): Map<string, Entry> {
  return new Map(entries.flatMap((each) => parser.safeParse(each).data ?? []).map((each) => [each.id, each]));
}

const aliasOf = ({ uuid }: { uuid: string }): string | undefined =>
  uuid ? `BGSTATS ${clipped(uuid, 64).toLowerCase()}` : undefined;

function wonByOfGame({ cooperative, usesTeams, noPoints, highestWins }: Game): WonBy {
  if (cooperative) return "together";
  if (usesTeams) return "teams";
  return noPoints ? "none" : highestWins ? "highest" : "lowest";
}

/** A play's `scoringSetting`, where it has its own. 4 to 6 are these three against the game, and 8 is added to some. */
const SCORING: WonBy[] = ["highest", "lowest", "none"];

/** Flags are often left as they were for another play, so who won with whom decides. */
function wonByOfPlay({ scoringSetting, usesTeams }: Play, of: Game, seats: ForeignSeat[]): WonBy {
  const setting = scoringSetting % 8;
  const sides = usesTeams ? new Set(seats.map(({ team }) => team)).size : 0;
  const alike = seats.every(({ won }) => won === seats[0]?.won);
  if (alike && sides < 2 && (of.cooperative || setting > 3 || sides === 1)) return "together";
  if (sides > 1) return "teams";
  return SCORING[(setting - 1) % 3] ?? wonByOfGame({ ...of, cooperative: false, usesTeams: false });
}

/** These stand for "no time given". */
const NO_TIME = /^(|00:00:00|1[01]:00:00)$/;

function timeOf({ playDate, playDateYmd }: Play): { began: string; dateOnly: boolean } {
  const written = playDate || playDateYmd.replace(/^(\d{4})(\d\d)/, "$1-$2-");
  const [, date = "", minute, second = ":00"] =
    /^\s*(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)?/.exec(written) ?? [];
  const time = minute ? minute + second : "";
  // Midnight would fall into the night before.
  return {
    began: `${date} ${time === "" || time === "00:00:00" ? "12:00:00" : time}`,
    dateOnly: NO_TIME.test(time),
  };
}

/** Null for JSON of another kind. */
export function readBgStats(json: unknown, timeZone: string): ReadFile | null {
  const parsed = file.safeParse(json).data;
  if (!parsed) return null;
  const [players, games, locations] = [
    byId(parsed.players, player),
    byId(parsed.games, game),
    byId(parsed.locations, named),
  ];
  const read: ReadFile = {
    ...{ app: "bgStats", sent: parsed.about !== "", reexported: parsed.userInfo.device === "Nightkeeper" },
    ...{ games: new Map(), people: new Map(), owner: null, plays: [], problems: [] },
  };

  function personOf(id: string, anonymousName = ""): string | null {
    const known = players.get(id);
    const own = known?.isAnonymous ? undefined : known;
    const name = clipped(own?.name ?? anonymousName, PLAY_LIMITS.name);
    if (nameKey(name) === "") return null;
    const alias = own && aliasOf(own);
    const key = alias ?? (own ? `ID ${id}` : nameKey(name));
    read.people.set(key, { name, alias });
    return key;
  }
  function gameOf(of: Game, name: string): string {
    const alias = aliasOf(of);
    const key = alias ?? `NAME ${name}`;
    const [minPlayers, maxPlayers] = [positive(of.minPlayerCount, 99), positive(of.maxPlayerCount, 99)];
    read.games.set(key, {
      name,
      alias,
      wonBy: wonByOfGame(of),
      bggId: positive(of.bggId),
      categories: [],
      minPlayers,
      maxPlayers,
    });
    return key;
  }
  read.owner = personOf(parsed.userInfo.meRefId);

  const twins = new Map<string, number>();
  for (const [index, row] of parsed.plays.entries()) {
    const each = play.safeParse(row).data;
    const of = each && games.get(each.gameRefId);
    const title = clipped(of?.name || of?.bggName || "", PLAY_LIMITS.title);
    const report = (reason: Reason): void =>
      void read.problems.push({
        row: index + 1,
        game: title,
        date: clipped(each?.playDate ?? "", 10),
        reason,
      });
    if (!each || !of || nameKey(title) === "") {
      report(each ? "game" : "unreadable");
      continue;
    }
    const seats = (each.playerScores ?? []).map(
      (score): ForeignSeat => ({
        ...{
          person: personOf(score.playerRefId, score.anonymousName),
          score: score.score,
          won: score.winner,
        },
        ...{ rank: positive(score.rank), first: score.startPlayer },
        team: each.usesTeams
          ? String.fromCharCode(65 + ((Math.abs(Number.parseInt(score.team, 10)) || 0) % 26))
          : undefined,
        role: [score.role, score.teamRole].filter(Boolean).join("／").replaceAll("／", " / "),
      }),
    );
    const wonBy = seats.length > 0 ? wonByOfPlay(each, of, seats) : "none";
    // Without a uuid, plays that are alike in everything are told apart by their order.
    const likeness = each.uuid ? "" : hashOf([title, each.playDate, seats]);
    twins.set(likeness, (twins.get(likeness) ?? 0) + 1);
    const expansions = each.expansionPlays.map(({ gameRefId }) => games.get(gameRefId)?.name);
    const made = playOf(
      {
        ...{ ...timeOf(each), wonBy, game: gameOf(of, title), ignored: each.ignored, stoppedEarly: false },
        sourceId: uuidOf(each.uuid.trim().toLowerCase() || `${likeness} ${twins.get(likeness)}`),
        minutes: positive(each.durationMin, PLAY_LIMITS.minutes),
        bggPlayId: positive(each.bggId, Number.MAX_SAFE_INTEGER),
        location: locations.get(each.locationRefId)?.name ?? "",
        variant: [each.board.replaceAll("／", " / "), ...expansions].filter(Boolean).join(" + "),
        note: each.comments,
        seats:
          seats.length > 0
            ? seats.map((one) => (wonBy === "teams" ? one : { ...one, team: undefined }))
            : [{ person: read.owner, score: "", won: false, first: false }],
      },
      read.people,
      timeZone,
      report,
    );
    if (made) read.plays.push({ ...made, editedAt: clipped(each.modificationDate, 19) });
  }
  oldestFirst(read.plays);
  return read;
}
