/** One entry of a TrueType font's `name` table, as Windows and every browser read it. */
export interface FontName {
  id: number;
  language: number;
  text: string;
}

export const NAME_IDS = {
  copyright: 0,
  family: 1,
  unique: 3,
  full: 4,
  postScript: 6,
  licence: 13,
  licenceUrl: 14,
} as const;

const WINDOWS = 3;
const UNICODE = 1;
const ENGLISH = 0x409;
const BYTES = { fontHeader: 12, tableEntry: 16, nameHeader: 6, nameRecord: 12 };

/** Where the font's list of tables gives the offset of `name`. Its length follows. */
function pointerToNames(font: Buffer): number {
  for (let table = 0; table < font.readUInt16BE(4); table++) {
    const entry = BYTES.fontHeader + table * BYTES.tableEntry;
    if (font.toString("latin1", entry, entry + 4) === "name") return entry + 8;
  }
  throw new Error("The font has no names.");
}

export function readNames(font: Buffer): FontName[] {
  const table = font.subarray(font.readUInt32BE(pointerToNames(font)));
  return Array.from({ length: table.readUInt16BE(2) }).flatMap((_, index) => {
    const field = (at: number): number =>
      table.readUInt16BE(BYTES.nameHeader + index * BYTES.nameRecord + 2 * at);
    if (field(0) !== WINDOWS) return [];
    const start = table.readUInt16BE(4) + field(5);
    const text = Buffer.from(table.subarray(start, start + field(4)));
    return { language: field(2), id: field(3), text: text.swap16().toString("utf16le") };
  });
}

/** The new table goes at the end. Packing as WOFF2 then drops the old one, and mends the checksums. */
function writeNames(font: Buffer, names: FontName[]): Buffer {
  const fields = [0, names.length, BYTES.nameHeader + names.length * BYTES.nameRecord];
  let texts = "";
  for (const { language, id, text } of names.toSorted((a, b) => a.language - b.language || a.id - b.id)) {
    fields.push(WINDOWS, UNICODE, language, id, 2 * text.length, 2 * texts.length);
    texts += text;
  }
  const table = Buffer.from(String.fromCharCode(...fields) + texts, "utf16le").swap16();
  const start = Math.ceil(font.length / 4) * 4;
  const changed = Buffer.concat([font, Buffer.alloc(start - font.length), table]);
  changed.writeUInt32BE(start, pointerToNames(font));
  changed.writeUInt32BE(table.length, pointerToNames(font) + 4);
  return changed;
}

/** Gives a font a name of ours, keeps its copyright notice, and states its licence. */
export function renamed(font: Buffer, family: string): Buffer {
  const names = readNames(font);
  const compact = family.replaceAll(" ", "");
  const ours = new Map<number, string>([
    [NAME_IDS.family, family],
    [NAME_IDS.unique, compact],
    [NAME_IDS.full, family],
    [NAME_IDS.postScript, compact],
    [NAME_IDS.licence, "A modified version, under the SIL Open Font License, Version 1.1."],
    [NAME_IDS.licenceUrl, "https://openfontlicense.org"],
  ]);
  // A variable font also names each weight, as in "Family-Bold".
  const prefix = `${names.find(({ id }) => id === NAME_IDS.postScript)?.text.split("-")[0]}-`;
  return writeNames(font, [
    ...names
      .filter(({ id }) => !ours.has(id))
      .map((name) => ({ ...name, text: name.text.replace(prefix, `${compact}-`) })),
    ...[...ours].map(([id, text]) => ({ id, language: ENGLISH, text })),
  ]);
}
