import {
  isRefusal,
  type Journal,
  openJournal,
  type Rules,
  range,
  sealJournal,
  shuffle,
  undoTurn,
} from "../../../core";
import { couldHaveEnded } from "../deduction";
import { resultOf } from "../ending";
import { checkLineUp, PLAYERS } from "../line-up";
import { refuse } from "../refusals";
import type { CompanionMove, CompanionOptions } from "../schemas";
import { dealTown, livingIn, type TownEvent } from "../state";
import { type TownView, viewTown } from "../view";
import { type Match, type MatchMove, stepMatch } from "./match";

export interface CompanionView extends TownView<CompanionOptions>, Pick<Match, "turns" | "reading"> {}

export interface MafiaCompanion {
  options: CompanionOptions;
  state: Journal<Match, MatchMove> & { turn: number };
  move: CompanionMove;
  event: TownEvent;
  view: CompanionView;
}

/** Even a game that goes on can tell: after a death that might have ended it, that player was not the last of the mafia. */
function showsSomething(before: TownView, after: Match): boolean {
  if (before.step === "deal" || before.step === "night" || after.ending) return true;
  const died = after.deaths.length > before.deaths.length;
  return died && (after.options.revealDead || couldHaveEnded(before, livingIn(after)));
}

/** Mafia on one device, which deals the roles and is the only one to know them all. */
export const mafiaCompanion: Rules<MafiaCompanion> = {
  version: 1,
  players: PLAYERS,
  checkSetup: checkLineUp,
  setup(options, seats, seed) {
    const town = dealTown(options, seats, seed);
    const calling = shuffle(town.random, range(seats));
    return { ...openJournal<Match, MatchMove>({ ...town, calling, turns: 0, reading: false }), turn: 0 };
  },
  seats: ({ present }) => present.roles.length,
  prompts: ({ turn }) => [{ id: String(turn), actor: "facilitator", defaultMove: null }],

  step(state, actor, move) {
    if (actor !== "facilitator") return refuse("notNow");
    if (move.type === "undo") return undoTurn(state, stepMatch);
    const { present } = state;
    const before = viewTown(present, "screen", true);
    const events = stepMatch(present, move);
    if (isRefusal(events)) return events;
    state.turn++;
    if (move.type === "peek") return events;
    if (showsSomething(before, present)) sealJournal(state);
    else state.moves.push(move);
    return events;
  },

  outlastsUndo: ({ type }) => type === "peek",
  view: ({ present }, viewer) => ({
    ...viewTown(present, viewer, true),
    turns: present.turns,
    reading: present.reading,
  }),
  result: ({ present }) => resultOf(present),
};
