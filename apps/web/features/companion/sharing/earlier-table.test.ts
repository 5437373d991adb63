import { expect, test } from "vitest";
import { earlierTable } from "./earlier-table";

const HOUR = 3_600_000;
const record = (id, createdAt, more = {}) => ({
  table: { id, createdAt },
  device: `device of ${id}`,
  names: ["Ari", "Bo"],
  entries: [{ at: createdAt }],
  result: {},
  code: "ABCDEF",
  ...more,
});

test.each([
  ["finished", {}, 3, "last"],
  ["never begun", { result: null, entries: [] }, 3, "last"],
  ["under way", { result: null }, 3, "first"],
  ["never shared", { code: null }, 3, "first"],
  ["played by others", { names: ["Cho", "Dan"] }, 3, "first"],
  ["played yesterday", {}, 24, undefined],
])("the code that a new table takes, when the last was %s", (_, more, hours, id) => {
  const records = [record("first", HOUR), record("last", 2 * HOUR, more)];
  expect(earlierTable(records, ["ari", "Eun"], hours * HOUR)?.id).toBe(id);
});
