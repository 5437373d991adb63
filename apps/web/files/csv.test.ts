import { expect, test } from "vitest";
import { toCsv } from "./csv";

test("Hangul, quotes and formulas stay text, and numbers stay numbers", async () => {
  const bytes = Buffer.from(await toCsv([["민수", 'say "hi", Bo', "=1+1", "-2", -2, null]]).arrayBuffer());
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(bytes.subarray(3).toString()).toBe(`민수,"say ""hi"", Bo",'=1+1,'-2,-2,\r\n`);
});
