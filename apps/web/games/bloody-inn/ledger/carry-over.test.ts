import { bloodyInnLedger, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { expect, test } from "vitest";
import { carryOver } from "./carry-over";

test("a left-behind correction may name only lines that both devices have", () => {
  const state = bloodyInnLedger.setup({ ...STANDARD_INN, followTurns: false, firstPlayer: 0 }, 2, "");
  const pass = { type: "pass", seat: 0 };
  const shared = [pass, { type: "undo" }, pass].map((move) => ({
    events: bloodyInnLedger.step(state, "facilitator", move),
  }));
  const strike = (line, more = {}) => ({ type: "amend", line, entry: null, ...more });
  for (const move of [pass, strike(2)]) expect(carryOver(move, { shared })).toBe(move);
  for (const move of [strike(3), strike(2, { together: [{ line: 3, entry: null }] })])
    expect(carryOver(move, { shared })).toEqual({ refused: "linesRenumbered" });
});
