import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../plumbing/limits";
import { readHistoryFile } from "./history-file";
import { rowsOf } from "./record";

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

export interface Plan {
  added: number;
  known: number;
  batches: Batch[];
}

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

/** Checks a whole file, and lays out the rows of the matches that are new. It touches no database. */
export function planImport({ upload, userId, known, idPrefix }: Asked): Plan | Refusal {
  const text = textOf(upload);
  const records = isRefusal(text) ? text : readHistoryFile(text);
  if (isRefusal(records)) return records;
  const seen = new Set(known);
  const fresh = records.filter(({ sourceId }) => !seen.has(sourceId) && seen.add(sourceId));
  if (fresh.length > 0 && seen.size > LIMITS.matchesAPerson)
    return refuse("historyFull", { max: LIMITS.matchesAPerson });

  const batches: Batch[] = [];
  for (let at = 0; at < fresh.length; at += IMPORT_BATCH) {
    const rows = fresh.slice(at, at + IMPORT_BATCH).map((record, index) => {
      const holders = record.players.map(({ you }) => ({ userId: you ? userId : null }));
      return rowsOf(
        { ...record, kind: record.kind === "abandoned" ? record.kind : "imported" },
        { id: importedId(idPrefix, at + index), ownerId: userId, pool: null, holders },
      );
    });
    batches.push({
      count: rows.length,
      matches: encode(rows.map(({ match }) => ({ ...match, corrected: false }))),
      placings: encode(rows.flatMap(({ placings }) => placings)),
    });
  }
  return { added: fresh.length, known: records.length - fresh.length, batches };
}
