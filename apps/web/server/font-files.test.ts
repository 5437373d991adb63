import { readFileSync } from "node:fs";
import { convert } from "fontverter";
import { expect, test, vi } from "vitest";
import { cutFont } from "./font-files";
import { NAME_IDS, readNames } from "./font-names";
import { FONT_FILES } from "./fonts";

const whole = (path) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url));
vi.mock("./package-files", () => ({ readFromPackage: async (path) => whole(path) }));

// Pretendard is built on Adobe's Source, whose name is reserved too.
const THEIRS = /pretendard|\bsource|fell|gowun/i;
const isNotice = ({ id, language }) => id === NAME_IDS.copyright && language === 0x409;

test.each([...FONT_FILES.values()])(
  "the cut called $family bears none of its original's names, and keeps the notices",
  async (cut) => {
    const original = readNames(await convert(whole(cut.source), "sfnt"));
    const font = await convert(await cutFont({ ...cut, characters: "1가" }), "sfnt");
    const names = readNames(font);
    const theirsIn = (names) => names.filter((name) => !isNotice(name) && THEIRS.test(name.text));
    expect(theirsIn(original)).not.toEqual([]);
    expect(theirsIn(names)).toEqual([]);
    expect(font.toString("latin1").replaceAll("\0", "").replace(names[0].text, "")).not.toMatch(THEIRS);
    expect(names.filter(isNotice)).toEqual([original.find(isNotice)]);
    expect(names.find(({ id }) => id === NAME_IDS.family).text).toBe(cut.family);
    expect(names.find(({ id }) => id === NAME_IDS.licence).text).toContain("SIL Open Font License");
  },
);
