import { clone, isRefusal } from "../../../core";
import { bloodyInnLedger, expectedMorning, STANDARD_INN } from "..";
import { ledgerMove } from "../schemas";

/** A ledger under the published rules that does not follow turns, unless told otherwise. */
export function ledgerTable(seats = 2, options = {}) {
  const state = bloodyInnLedger.setup(
    { ...STANDARD_INN, ruleSet: "published", followTurns: false, firstPlayer: 0, ...options },
    seats,
    "1".repeat(32),
  );
  const table = {
    state,
    player: (seat = 0) => state.book.players[seat],
    purse: (seat = 0) => [table.player(seat).cash, table.player(seat).checks],
    /** The refusal, after checking that it changed nothing. */
    refusalOf(move) {
      const copy = clone(state);
      const outcome = bloodyInnLedger.step(copy, "facilitator", ledgerMove.parse(move));
      if (isRefusal(outcome) && JSON.stringify(copy) !== JSON.stringify(state))
        throw new Error("It changed the state");
      return isRefusal(outcome) ? outcome : null;
    },
    enter(...moves) {
      for (const move of moves) {
        const outcome = bloodyInnLedger.step(state, "facilitator", ledgerMove.parse(move));
        if (isRefusal(outcome)) throw new Error(`${move.type}: ${outcome.refused}`);
      }
      return table;
    },
    holding(cash, checks, seat = 0) {
      const player = table.player(seat);
      return table.enter({
        type: "correction",
        seat,
        cash: cash - player.cash,
        checks: checks - player.checks,
        corpses: 0,
        note: "",
      });
    },
    /** A morning with no guests and no accomplices, but for what is said of seat 0. */
    morning(mine = {}, rest = {}) {
      const expected = expectedMorning(state.book);
      const players = expected.players.map((player, seat) => ({
        ...player,
        guests: [],
        accomplices: 0,
        ...(seat === 0 && mine),
      }));
      return table.enter({ ...expected, players, deckRanOut: false, ...rest });
    },
    score(exitStack = {}) {
      const corpses = state.book.players.map((player) => player.corpses);
      return table.enter({ type: "endGame", early: false }, { type: "score", corpses, exitStack }).state.book
        .result;
    },
  };
  return table;
}
