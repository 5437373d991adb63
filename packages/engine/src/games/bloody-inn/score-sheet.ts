import type { Rules } from "../../core";
import { newInnkeeper } from "./books";
import { CASH_CAP } from "./purse";
import { refuse } from "./refusals";
import type { InnOptions } from "./rule-sets";
import { PLAYERS, switchesFor } from "./rule-sets";
import type { ScoreSheetMove } from "./schemas";
import { type InnResult, scoreGame } from "./scoring";

export interface ScoreSheetView {
  options: InnOptions;
  seats: number;
  filled: ScoreSheetMove | null;
  result: InnResult | null;
}

export interface BloodyInnScoreSheet {
  options: InnOptions;
  state: ScoreSheetView & { turn: number };
  move: ScoreSheetMove;
  event: { type: "filled"; to: "all" };
  view: ScoreSheetView;
}

/** The end of a game that was played without the ledger. Filling it in again corrects it. */
export const bloodyInnScoreSheet: Rules<BloodyInnScoreSheet> = {
  version: 1,
  players: PLAYERS,
  setup: (options, seats) => ({ options, seats, filled: null, result: null, turn: 0 }),
  seats: ({ seats }) => seats,
  prompts: ({ turn }) => [{ id: String(turn), actor: "facilitator", defaultMove: null }],
  step(sheet, actor, move) {
    if (actor !== "facilitator") return refuse("notNow");
    if (move.players.length !== sheet.seats) return refuse("malformed");
    if (move.players.some(({ cash }) => cash < 0 || cash > CASH_CAP)) return refuse("cashOutOfRange");
    const annexes = move.players.flatMap((player) => player.annexes);
    if (new Set(annexes).size < annexes.length) return refuse("allCopiesBuilt", { copies: 1 });

    sheet.options = move.options ?? sheet.options;
    const rules = switchesFor(sheet.options, sheet.seats);
    const players = move.players.map(({ cash, checks, buried, annexes }) => ({
      ...newInnkeeper(rules),
      cash,
      checks,
      buried,
      annexes,
    }));
    const corpses = move.players.map((player) => player.corpses);
    sheet.result = scoreGame(
      { rules, players, wealth: [] },
      { corpses, exitStack: move.exitStack, stoppedEarly: false },
      [],
    );
    sheet.filled = move;
    sheet.turn++;
    return [{ type: "filled", to: "all" }];
  },
  view: ({ options, seats, filled, result }) => ({ options, seats, filled, result }),
  result: ({ result }) => result,
};
