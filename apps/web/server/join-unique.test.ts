import { expect, test } from "vitest";
import { joinUnique } from "./join-unique";

test("the games' entries join the shared ones", () => {
  expect(joinUnique({ a: 1 }, [{ b: 2 }, { c: 3 }])).toEqual({ a: 1, b: 2, c: 3 });
});

test.each([
  ["the shared screens", { a: 1 }, [{ a: 2 }]],
  ["another game", {}, [{ a: 1 }, { a: 2 }]],
])("a game cannot take a name from %s", (_, shared, own) => {
  expect(() => joinUnique(shared, own)).toThrow('"a"');
});
