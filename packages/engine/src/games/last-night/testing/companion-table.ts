import { clone, isRefusal } from "../../../core";
import {
  type CompanionMove,
  type CompanionOptions,
  type Field,
  lastNightCompanion as rules,
  STANDARD_MATCH,
} from "..";

export const [ARI, BO, CHO, DAN, EUN] = [0, 1, 2, 3, 4] as const;

/** The table of the rules' worked examples: Ari is the police and Dan the culprit. */
export function companionTable(options: Partial<CompanionOptions> = {}, players = 5) {
  const state = rules.setup(
    { ...STANDARD_MATCH, culpritSignals: false, pointCards: "real", ...options },
    players,
    "0123456789abcdef0123456789abcdef",
  );
  const table = {
    state,
    view: () => rules.view(state, "screen"),
    step: () => table.view().step.name,
    cards: () => table.view().players.map(({ pointCardCount }) => pointCardCount),
    play(...moves: CompanionMove[]) {
      for (const move of moves) {
        const outcome = rules.step(state, "facilitator", move);
        if (isRefusal(outcome)) throw new Error(`${move.type} was refused: ${outcome.refused}`);
      }
      return table;
    },
    /** The refusal of a move, having checked that it changed nothing. */
    refusalOf(move: CompanionMove) {
      const before = JSON.stringify(state);
      const outcome = rules.step(state, "facilitator", clone(move));
      if (JSON.stringify(state) !== before) throw new Error(`${move.type} changed the state`);
      return outcome;
    },
    toCount() {
      while (table.step() !== "count") {
        table.play(table.step() === "roles" ? { type: "namePolice", seat: ARI } : { type: "next" });
      }
      return table;
    },
    count: (killCards: number, field: Field) => table.toCount().play({ type: "count", killCards, field }),
    /** Plays a round that marks this seat, who turns out to be a witness. */
    eliminate(seat: number) {
      const steps = table.toCount().view().openCase?.living.indexOf(seat) ?? 0;
      return table.count(steps, "keep").play({ type: "holdBack" }, { type: "showRole", role: "witness" });
    },
    accuse: (suspect: number, evidence: number) =>
      table
        .count(2, "void")
        .play({ type: "accuse", suspect, evidence }, { type: "tellTruth", culprit: DAN, missingEvidence: 4 }),
  };
  return table;
}
