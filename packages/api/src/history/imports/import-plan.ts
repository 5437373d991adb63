import type { LoggedGame, Regular } from "@nightkeeper/db";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { z } from "zod";
import type { Narration } from "../../narration/moving";
import { timeZone } from "../../plumbing/inputs";
import { LIMITS } from "../../plumbing/limits";
import { holderOf } from "../people/holders";
import { type Holder, type MatchRecord, rowsOf } from "../record";
import { findCooperative } from "./bgg";
import { readFile } from "./formats";
import { type KnownPlay, KnownPlays, type Source, sourceOf, supersedes } from "./known-plays";
import { type Additions, Matching } from "./matching";
import { type Counts, type Preview, previewOf } from "./preview";
import { type App, type FilePlay, hashOf, type ReadFile } from "./read-file";

export const importInput = z.object({
  /** A file's text, or several files'. */
  contents: z.union([z.string(), z.array(z.string()).min(1).max(LIMITS.filesAnImport)]),
  /** For each file, which of its people the importer is, by the key that the preview gives. Null for none of them. */
  me: z.array(z.string().max(1000).nullable()).max(LIMITS.filesAnImport).optional(),
  /** For the times that a file gives with no zone. */
  timeZone: timeZone.default("UTC"),
});
type ImportInput = z.infer<typeof importInput>;

/** The input, or the body of its request as it came. */
export type Upload = ImportInput | Uint8Array<ArrayBuffer>;

export interface Asked {
  upload: Upload;
  userId: string;
  /** Null for a preview. */
  importId: string | null;
  known: KnownPlay[];
  people: Regular[];
  games: LoggedGame[];
}

export interface Update {
  id: string;
  record: MatchRecord;
  holders: Holder[];
  source: Source;
}

/** Rows as the JSON that the database reads. Bytes can be handed to another thread without a copy. */
export interface Batch {
  count: number;
  matches: Uint8Array<ArrayBuffer>;
  placings: Uint8Array<ArrayBuffer>;
  /** Those in which a friend has a seat. */
  shared: string[];
}

export interface Opening {
  counts: Counts;
  apps: App[];
  additions: Additions;
}

/** After any scripts and recordings: a refusal or a preview alone, or else the opening and then the rest. */
export type Part =
  | Refusal
  | { narration: Narration }
  | { preview: Preview }
  | { opening: Opening }
  | { batch: Batch }
  | { updates: Update[] };

const BATCH = 100;
const UPDATES = 5;
const PROBLEMS_NAMED = 200;

function inputOf(upload: Upload): ImportInput | Refusal {
  if (!(upload instanceof Uint8Array)) return upload;
  try {
    return importInput.parse(JSON.parse(new TextDecoder().decode(upload)));
  } catch {
    return refuse("malformed");
  }
}

interface Chosen {
  file: ReadFile;
  play: FilePlay;
  /** The match that it replaces. */
  id: string | null;
}

/** The plays that are new or edited, each once, in its best version. */
function choose(files: ReadFile[], stored: KnownPlay[]): { chosen: Chosen[]; counts: Counts } {
  const known = new KnownPlays(
    stored,
    files.some(({ reexported }) => reexported),
  );
  const chosen = new Map<KnownPlay, Chosen>();
  let plays = 0;
  for (const file of files) {
    for (const play of file.plays) {
      plays++;
      const [source, { sourceId, log }] = [sourceOf(file, play), play.record];
      const old = known.find(play);
      const entry = old ?? { id: null, sourceId, bggPlayId: log?.bggPlayId ?? null, source };
      if (!old) known.add(entry);
      else if (supersedes(source, old.source)) old.source = source;
      else continue;
      chosen.set(entry, { file, play, id: entry.id });
    }
  }
  const added = [...chosen.keys()].filter(({ id }) => id === null).length;
  const updated = chosen.size - added;
  const problems = files.flatMap((file, index) =>
    file.problems.slice(0, PROBLEMS_NAMED).map((each) => ({ ...each, file: index })),
  );
  return {
    chosen: [...chosen.values()],
    counts: {
      added,
      known: plays - chosen.size,
      ...(updated > 0 && { updated }),
      ...(problems.length > 0 && { problems }),
    },
  };
}

type Placed = Omit<Update, "id"> & Pick<Chosen, "id">;

/** Gives a file's plays their game and their people here. */
function placer(
  matching: Matching,
  file: ReadFile,
  me: string | null,
  userId: string,
): (chosen: Chosen) => Placed | null {
  const [personAt, gameAt] = [matching.peopleOf(file, me), matching.gamesOf(file)];
  // A catalogue that was kept here comes whole, and another app's collection only as far as it was played.
  if (file.app === "nightkeeper") for (const key of file.games.keys()) gameAt(key);
  return ({ play, id }) => {
    const game = gameAt(play.record.game);
    const holders: Holder[] = [];
    for (const key of play.people) {
      const typed = key === null ? null : personAt(key);
      const isMine = key !== null && key === me && !holders.some((holder) => holder.userId === userId);
      const { name, ...holder } = typed
        ? holderOf(typed, matching.people.rootOf(typed), holders)
        : { userId: isMine ? userId : null };
      // In our own files the importer's seats keep the names that they had at each table.
      holders.push(name && !(isMine && file.app === "nightkeeper") ? { ...holder, name } : holder);
    }
    const kind = play.record.kind === "abandoned" ? play.record.kind : "imported";
    return game === null
      ? null
      : { id, holders, record: { ...play.record, game, kind }, source: sourceOf(file, play) };
  };
}

const encode = (rows: object[]): Uint8Array<ArrayBuffer> => new TextEncoder().encode(JSON.stringify(rows));

function batchOf(plays: Placed[], first: number, ownerId: string, importId: string): Batch {
  // Numbered, so that plays of one instant keep their order.
  const rows = plays.map(({ record, holders, source }, index) =>
    rowsOf(record, {
      id: hashOf(importId) + String(first + index).padStart(5, "0"),
      ownerId,
      pool: null,
      holders,
      importId,
      source,
    }),
  );
  return {
    count: rows.length,
    matches: encode(rows.map(({ match }) => ({ ...match, corrected: false }))),
    placings: encode(rows.flatMap(({ placings }) => placings)),
    shared: rows.flatMap(({ match, placings }) =>
      placings.some(({ userId }) => userId && userId !== ownerId) ? match.id : [],
    ),
  };
}

/** Checks files and lays out the rows of their new matches, in parts, so that the first can be stored meanwhile. */
export function* planImport({
  upload,
  userId,
  importId,
  known,
  people,
  games,
}: Asked): Generator<Part, void> {
  const input = inputOf(upload);
  if (isRefusal(input)) return yield input;
  const texts = [input.contents].flat();
  if (texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0) > LIMITS.uploadBytes)
    return yield refuse("fileTooLarge", { megabytes: LIMITS.uploadBytes / 2 ** 20 });
  const read = texts.map((text) => readFile(text, input.timeZone));
  const files = read.flatMap((file) => (isRefusal(file) ? [] : file));
  findCooperative(files);
  const refusal = read.find(isRefusal);
  if (importId && refusal) return yield refusal;
  const narration = {
    scripts: files.flatMap((file) => file.narration?.scripts ?? []),
    recordings: files.flatMap((file) => file.narration?.recordings ?? []),
  };
  if (narration.scripts.length + narration.recordings.length > 0) yield { narration };

  const { chosen, counts } = choose(files, known);
  if (counts.added > 0 && known.length + counts.added > LIMITS.matchesAPerson)
    return yield refuse("historyFull", { max: LIMITS.matchesAPerson });
  const matching = new Matching(userId, importId ?? "", people, games);
  if (!importId) return yield { preview: previewOf(read, counts, matching) };

  const placers = new Map(
    files.map((file, index) => {
      const said = input.me?.[index];
      return [file, placer(matching, file, said === undefined ? matching.guessOwner(file) : said, userId)];
    }),
  );
  const placed = chosen.flatMap((each) => placers.get(each.file)?.(each) ?? []);
  if (placed.length < chosen.length) return yield refuse("tooManyGames", { max: LIMITS.gamesAPerson });
  yield {
    opening: { counts, apps: [...new Set(files.map(({ app }) => app))], additions: matching.additions },
  };

  const added = placed.filter(({ id }) => id === null);
  for (let at = 0; at < added.length; at += BATCH)
    yield { batch: batchOf(added.slice(at, at + BATCH), at, userId, importId) };
  const updates = placed.flatMap(({ id, ...update }) => (id === null ? [] : { id, ...update }));
  for (let at = 0; at < updates.length; at += UPDATES) yield { updates: updates.slice(at, at + UPDATES) };
}
