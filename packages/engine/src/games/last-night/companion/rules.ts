import { isRefusal, type Journal, openJournal, type Rules, sealJournal, undoLast } from "../../../core";
import { PLAYERS } from "../components";
import { refuse } from "../refusals";
import type { CompanionMove, CompanionOptions } from "../schemas";
import { keepsSecrets, setupMatch, stepMatch } from "./match";
import type { CompanionEvent, Match, MatchMove } from "./state";
import { type CompanionView, resultOf, viewMatch } from "./view";

export interface LastNightCompanion {
  options: CompanionOptions;
  state: Journal<Match, MatchMove> & { turn: number };
  move: CompanionMove;
  event: CompanionEvent;
  view: CompanionView;
}

function showsSecret(match: Match, move: MatchMove): boolean {
  return move.type === "peek" || (move.type === "revealPoints" && keepsSecrets(match));
}

/** Last Night with real cards: the app is told what the table has learnt, and keeps the score. */
export const lastNightCompanion: Rules<LastNightCompanion> = {
  version: 1,
  players: PLAYERS,
  setup: (options, seats, seed) => ({ ...openJournal(setupMatch(options, seats, seed)), turn: 0 }),
  seats: ({ present }) => present.players.length,
  // A finished match still has a prompt, because its last entry can be undone.
  prompts: ({ turn }) => [{ id: String(turn), actor: "facilitator", defaultMove: null }],

  step(state, actor, move) {
    if (actor !== "facilitator") return refuse("notNow");
    if (move.type === "undo") {
      const refusal = undoLast(state, stepMatch);
      if (refusal) return refusal;
      state.turn++;
      return [{ type: "undone", to: "all" }];
    }
    const events = stepMatch(state.present, move);
    if (isRefusal(events)) return events;
    if (showsSecret(state.present, move)) sealJournal(state);
    else state.moves.push(move);
    state.turn++;
    return events;
  },

  view: viewMatch,
  result: ({ present }) => resultOf(present),
};
