import {
  isRefusal,
  itemAt,
  type Journal,
  openJournal,
  type Rules,
  sealJournal,
  undoTurn,
} from "../../../core";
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

/** A card that has been seen cannot go back on the stack. What was entered since its draw can still be undone. */
function sealDraw(journal: Journal<Match, MatchMove>, peek: Extract<MatchMove, { type: "peek" }>): void {
  const held = ({ players }: Match): number => players[peek.seat]?.pointCards.length ?? 0;
  const { checkpoint, present, moves } = journal;
  let sealed = 0;
  while (held(checkpoint) < held(present)) stepMatch(checkpoint, itemAt(moves, sealed++));
  stepMatch(checkpoint, peek);
  journal.moves = moves.slice(sealed);
  journal.revealed = true;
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
    if (move.type === "undo") return undoTurn(state, stepMatch);
    const events = stepMatch(state.present, move);
    if (isRefusal(events)) return events;
    if (move.type === "peek") sealDraw(state, move);
    else if (move.type === "revealPoints" && keepsSecrets(state.present)) sealJournal(state);
    else state.moves.push(move);
    state.turn++;
    return events;
  },

  outlastsUndo: ({ type }) => type === "peek",
  view: viewMatch,
  result: ({ present }) => resultOf(present),
};
