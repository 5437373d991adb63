import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { readBgStats } from "./bg-stats";
import { readBgg } from "./bgg";
import { FILE_HEAD, readHistoryFile } from "./history-file";
import type { ReadFile } from "./read-file";

function readJson(text: string, timeZone: string): ReadFile | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const isKnown =
      text.includes(FILE_HEAD.format) || /"(plays|players|games|challenges|tags)"\s*:/.test(text);
    return refuse(isKnown || text.length < 40 ? "fileCutOff" : "fileNotOurs");
  }
  return readHistoryFile(json) ?? readBgStats(json, timeZone) ?? refuse("fileNotOurs");
}

function readAny(text: string, timeZone: string): ReadFile | Refusal {
  if (text.startsWith("{")) return readJson(text, timeZone);
  // Copied from a browser's window, the XML comes after a line of the browser's own.
  if (/^<|<plays[\s>]/.test(text.slice(0, 1000))) return readBgg(text, timeZone);
  return refuse(/^[^\n[]*[,;\t].*[,;\t]/.test(text.slice(0, 200)) ? "fileIsCsv" : "fileNotOurs");
}

/** Tells a file's format by what is in it, and never by its name. `timeZone` is for times that have none. */
export function readFile(contents: string, timeZone: string): ReadFile | Refusal {
  const text = contents.trim();
  if (text === "") return refuse("fileEmpty");
  const read = readAny(text, timeZone);
  if (isRefusal(read)) return read;
  const isEmpty = read.app !== "nightkeeper" && read.plays.length + read.problems.length === 0;
  return isEmpty ? refuse("fileNoPlays") : read;
}
