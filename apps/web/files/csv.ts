import { stringify } from "csv-stringify/browser/esm/sync";

export type CsvRow = (string | number | null)[];

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** The byte-order mark makes Korean Excel read it as UTF-8. */
export function toCsv(rows: CsvRow[]): Blob {
  const text = stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[\n\r;]/,
    // The library's own formula guard would also turn a score of −2 into text.
    cast: { string: (cell) => (FORMULA.test(cell) ? `'${cell}` : cell) },
  });
  return new Blob([text], { type: "text/csv;charset=utf-8" });
}
