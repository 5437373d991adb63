import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import { readHistoryFile } from "./history-file";
import { type MatchRecord, readRecord, rowsOf } from "./record";

/** A file's text, or a request's body as it came: `{"contents": text}`. */
export type Upload = string | Uint8Array<ArrayBuffer>;

export interface Asked {
  upload: Upload;
  userId: string;
  /** The `sourceId` of each match that the user has. */
  known: string[];
  idPrefix: string;
}

/** Rows as the JSON that the database reads. Bytes can be handed to another thread without a copy. */
export interface Batch {
  count: number;
  matches: Uint8Array<ArrayBuffer>;
  placings: Uint8Array<ArrayBuffer>;
}

export interface Counts {
  added: number;
  known: number;
}

/** The counts, and then the batches. A refusal can come at any point, and is the last. */
export type Part = Counts | Batch | Refusal;

export const IMPORT_BATCH = 100;

/** Numbered, so that an import which was cut short can be found again from its prefix and its count. */
export const importedId = (prefix: string, number: number): string =>
  prefix + String(number).padStart(5, "0");

function textOf(upload: Upload): string | Refusal {
  if (typeof upload === "string") return upload;
  try {
    const { contents } = JSON.parse(new TextDecoder().decode(upload));
    return typeof contents === "string" ? contents : refuse("malformed");
  } catch {
    return refuse("malformed");
  }
}

const encode = (rows: object[]): Uint8Array<ArrayBuffer> => new TextEncoder().encode(JSON.stringify(rows));

function batchOf(records: MatchRecord[], first: number, { userId, idPrefix }: Asked): Batch {
  const rows = records.map((record, index) => {
    const holders = record.players.map(({ you }) => ({ userId: you ? userId : null }));
    return rowsOf(
      { ...record, kind: record.kind === "abandoned" ? record.kind : "imported" },
      { id: importedId(idPrefix, first + index), ownerId: userId, pool: null, holders },
    );
  });
  return {
    count: rows.length,
    matches: encode(rows.map(({ match }) => ({ ...match, corrected: false }))),
    placings: encode(rows.flatMap(({ placings }) => placings)),
  };
}

/** Checks a file and lays out the rows of its new matches, in parts, so that the first can be stored meanwhile. */
export function* planImport(asked: Asked): Generator<Part, void> {
  const text = textOf(asked.upload);
  const matches = isRefusal(text) ? text : readHistoryFile(text);
  if (isRefusal(matches)) return yield matches;
  const seen = new Set<unknown>(asked.known);
  const isNew = matches.map((match) => seen.size < seen.add(Object(match).sourceId).size);
  const added = isNew.filter(Boolean).length;
  if (added > 0 && seen.size > LIMITS.matchesAPerson)
    return yield refuse("historyFull", { max: LIMITS.matchesAPerson });
  yield { added, known: matches.length - added };

  const records: MatchRecord[] = [];
  let planned = 0;
  for (const [index, match] of matches.entries()) {
    const record = readRecord(match);
    if (!record) return yield refuse("fileDamaged", { match: index + 1 });
    if (isNew[index]) records.push(record);
    if (records.length === IMPORT_BATCH) {
      yield batchOf(records.splice(0), planned, asked);
      planned += IMPORT_BATCH;
    }
  }
  if (records.length > 0) yield batchOf(records, planned, asked);
}
