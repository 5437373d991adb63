import { expect, test } from "vitest";
import { instantOf, wallClock } from "./wall-clock";

test.each([
  ["Asia/Seoul", "2026-03-02T00:30", "2026-03-01T15:30Z"],
  ["America/New_York", "2026-03-08T01:30", "2026-03-08T06:30Z"],
  ["America/New_York", "2026-03-08T03:30", "2026-03-08T07:30Z"],
])("the clocks of %s show %s at %s", (zone, shown, instant) => {
  expect([wallClock(Date.parse(instant), zone), instantOf(shown, zone)]).toEqual([
    shown,
    Date.parse(instant),
  ]);
});

test("an emptied field is no time", () => {
  expect(instantOf("", "Asia/Seoul")).toBeNaN();
});
