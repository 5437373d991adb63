import {
  isRefusal,
  type Journal,
  openJournal,
  type Rules,
  range,
  sealJournal,
  shuffle,
  undoLast,
} from "../../../core";
import { resultOf } from "../ending";
import { checkLineUp, PLAYERS } from "../line-up";
import { refuse } from "../refusals";
import type { CompanionMove, CompanionOptions } from "../schemas";
import { dealTown, type TownEvent } from "../state";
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
    if (move.type === "undo") {
      const refusal = undoLast(state, stepMatch);
      if (refusal) return refusal;
      state.turn++;
      return [{ type: "undone", to: "all" }];
    }
    const { present } = state;
    const [wasSecret, deadBefore] = [
      present.step === "deal" || present.step === "night",
      present.deaths.length,
    ];
    const events = stepMatch(present, move);
    if (isRefusal(events)) return events;
    state.turn++;
    if (move.type === "peek") return events;
    const showsRole = present.ending || (present.options.revealDead && present.deaths.length > deadBefore);
    if (wasSecret || showsRole) sealJournal(state);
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
