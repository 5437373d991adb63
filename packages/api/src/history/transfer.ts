import type { PrismaClient } from "@nightkeeper/db";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import { newKey } from "../plumbing/secrets";
import type { Db } from "../plumbing/sql";
import type { Filing } from "./filing";
import { type MatchRecord, readRecord, recordOf, rowsOf, WITH_PLACINGS } from "./record";
import { writeHistory } from "./writing";

const FORMAT = "nightkeeper-history";
const VERSION = 1;
const CHUNK = 500;

export interface HistoryFile {
  format: typeof FORMAT;
  version: number;
  matches: MatchRecord[];
}

/** Every match in a file, or the reason why none can be taken from it. */
function readHistoryFile(contents: string): MatchRecord[] | Refusal {
  if (Buffer.byteLength(contents) > LIMITS.uploadBytes)
    return refuse("fileTooLarge", { megabytes: LIMITS.uploadBytes / 2 ** 20 });
  const text = contents.trim();
  if (text === "") return refuse("fileEmpty");
  let file: Partial<Record<keyof HistoryFile, unknown>> | null;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.startsWith("{"))
      return refuse(text.includes(FORMAT) || text.length < 40 ? "fileCutOff" : "fileNotOurs");
    return refuse(/^[^\n[<]*,.*,/.test(text.slice(0, 200)) ? "fileIsCsv" : "fileNotOurs");
  }
  if (file?.format !== FORMAT || typeof file.version !== "number") return refuse("fileNotOurs");
  if (file.version > VERSION) return refuse("fileTooNew");
  if (!Array.isArray(file.matches)) return refuse("fileDamaged", { match: 1 });
  const matches: MatchRecord[] = [];
  for (const match of file.matches) {
    const record = readRecord(match);
    if (!record) return refuse("fileDamaged", { match: matches.length + 1 });
    matches.push(record);
  }
  return matches;
}

/** One that the user both owns and played in comes twice. */
async function matchesOf(db: Db, userId: string): Promise<{ id: string; sourceId: string }[]> {
  const select = { id: true, sourceId: true };
  return [
    ...(await db.match.findMany({ where: { ownerId: userId }, select })),
    ...(await db.match.findMany({ where: { placings: { some: { userId } } }, select })),
  ];
}

/** Moves a history from one Nightkeeper to another. */
export class Transfer {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
  ) {}

  async export(userId: string): Promise<HistoryFile> {
    await this.filing.catchUp(userId);
    const ids = [...new Set((await matchesOf(this.prisma, userId)).map(({ id }) => id))];
    const matches: MatchRecord[] = [];
    for (let at = 0; at < ids.length; at += CHUNK) {
      const stored = await this.prisma.match.findMany({
        where: { id: { in: ids.slice(at, at + CHUNK) } },
        include: WITH_PLACINGS,
      });
      matches.push(...stored.map((match) => recordOf(match, userId)));
    }
    return { format: FORMAT, version: VERSION, matches: matches.sort((a, b) => a.finishedAt - b.finishedAt) };
  }

  /** All or nothing. The matches reach the importer's history only, and are never rated. */
  async import(userId: string, contents: string): Promise<{ added: number; known: number } | Refusal> {
    const matches = readHistoryFile(contents);
    if (isRefusal(matches)) return matches;
    return writeHistory(this.prisma, async (db) => {
      const known = new Set((await matchesOf(db, userId)).map(({ sourceId }) => sourceId));
      const rows = matches
        .filter(({ sourceId }) => !known.has(sourceId) && known.add(sourceId))
        .map((record) => {
          const holders = record.players.map(({ you }) => ({ userId: you ? userId : null }));
          // A fresh id each time: that of a deleted import may be known, and have been given to a table since.
          return rowsOf(
            { ...record, kind: record.kind === "abandoned" ? record.kind : "imported" },
            { id: newKey(), ownerId: userId, pool: null, holders },
          );
        });
      for (let at = 0; at < rows.length; at += CHUNK) {
        await db.match.createMany({ data: rows.slice(at, at + CHUNK).map(({ match }) => match) });
        await db.placing.createMany({ data: rows.slice(at, at + CHUNK).flatMap(({ placings }) => placings) });
      }
      return { added: rows.length, known: matches.length - rows.length };
    });
  }
}
