import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import { type MatchRecord, readRecord } from "./record";

export const FILE_HEAD = { format: "nightkeeper-history", version: 1 } as const;
const { format: FORMAT, version: VERSION } = FILE_HEAD;

export interface HistoryFile {
  format: typeof FORMAT;
  version: number;
  matches: MatchRecord[];
}

/** Every match in a file, or the reason why none can be taken from it. */
export function readHistoryFile(contents: string): MatchRecord[] | Refusal {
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
