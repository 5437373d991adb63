import { isRefusal, nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import { z } from "zod";
import { type Narration, readNarration } from "../../narration/moving";
import { type GameRecord, gameRecord } from "../games/games";
import { type MatchRecord, readRecord } from "../record";
import { hashOf, type ReadFile } from "./read-file";

// Our own format.

export const FILE_HEAD = { format: "nightkeeper-history", version: 1 } as const;

export interface HistoryFile extends Narration {
  format: typeof FILE_HEAD.format;
  version: number;
  /** Its owner's catalogue. A match says what it needs of its own game. */
  games: GameRecord[];
  matches: MatchRecord[];
}

const head = z.object({
  format: z.literal(FILE_HEAD.format),
  version: z.number(),
  games: z.array(gameRecord).catch([]),
  matches: z.array(z.unknown()).optional().catch(undefined),
});

const YOU = "YOU";

/** Null for JSON of another kind. A program wrote every match, so one that is unsound means a damaged file. */
export function readHistoryFile(json: unknown): ReadFile | Refusal | null {
  const file = head.safeParse(json).data;
  if (!file) return null;
  if (file.version > FILE_HEAD.version) return refuse("fileTooNew");
  if (!file.matches) return refuse("fileDamaged", { match: 1 });
  const narration = readNarration(json);
  if (isRefusal(narration)) return narration;

  const games: ReadFile["games"] = new Map(
    file.games.map(({ id, ...game }) => [id, { ...game, alias: `OURS ${id}` }]),
  );
  const read: ReadFile = {
    app: "nightkeeper",
    narration,
    games,
    people: new Map(),
    owner: null,
    plays: [],
    problems: [],
  };
  for (const [index, match] of file.matches.entries()) {
    const record = readRecord(match);
    if (!record) return refuse("fileDamaged", { match: index + 1 });
    const { about, game, ...rest } = record;
    if (about && !games.has(game)) games.set(game, { ...about, categories: [], alias: `OURS ${game}` });
    const people = record.players.map(({ name, bot, you }) => {
      const key = you ? YOU : name && !bot && nameKey(name);
      if (key) read.people.set(key, { name: name ?? "" });
      return key || null;
    });
    read.plays.push({ record, people, hash: hashOf([game, rest]) });
  }
  const you = read.people.get(YOU);
  if (you) you.unnamed = nameKey(you.name) === "" || read.people.has(nameKey(you.name));
  return { ...read, owner: you ? YOU : null };
}
