import { expect, test } from "vitest";
import { decodeText } from "./file-text";

test.each([
  ["UTF-8", Buffer.from('{"가"}')],
  ["UTF-8 with a mark", Buffer.from('\ufeff{"가"}')],
  ["UTF-16", Buffer.from('\ufeff{"가"}', "utf16le")],
  ["big-endian UTF-16", Buffer.from('\ufeff{"가"}', "utf16le").swap16()],
])("a file saved as %s is read alike", (_, bytes) => {
  expect(decodeText(bytes)).toBe('{"가"}');
});

test("a file in the code page of Korean Windows is refused for that, and no name is garbled", () => {
  expect(decodeText(Buffer.from([0x7b, 0x22, 0xb0, 0xa1, 0x22, 0x7d]))).toEqual({ refused: "fileEncoding" });
});

test("a file that ends inside a character is not blamed on its encoding", () => {
  expect(decodeText(Buffer.from('{"가').subarray(0, -1))).toBe('{"');
});
