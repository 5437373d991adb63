import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import type { MatchRecord } from "./record";

export const FILE_HEAD = { format: "nightkeeper-history", version: 1 } as const;
const { format: FORMAT, version: VERSION } = FILE_HEAD;

export interface HistoryFile {
  format: typeof FORMAT;
  version: number;
  matches: MatchRecord[];
}

/** A file's matches, still unchecked, or the reason why none can be taken from it. */
export function readHistoryFile(contents: string): unknown[] | Refusal {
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
  return Array.isArray(file.matches) ? file.matches : refuse("fileDamaged", { match: 1 });
}
