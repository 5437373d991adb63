import { clone, type DigitalRules, itemAt, type Prompt, type Seat } from "../../../core";
import { refuse } from "../refusals";
import type { InnOptions } from "../rule-sets";
import { PLAYERS } from "../rule-sets";
import type { InnMove } from "../schemas";
import { defaultMove, randomMove } from "./choices";
import { play, setupInn } from "./day";
import type { Inn, InnBoard, InnEvent, InnPlayer, Phase } from "./state";
import { copyBoard, type InnView, resampleInn, viewInn } from "./view";

type Changed = Omit<InnBoard, "options" | "rules" | "wealth" | "players"> & { players: (InnPlayer | null)[] };

type Before = { seat: Seat; table: Changed };

/** This is stored with every action, so it leaves out the players whom the action cannot touch. */
function changedBy(board: InnBoard, seat: Seat, move: InnMove): Changed {
  const { options: _options, rules: _rules, wealth: _wealth, players, ...rest } = copyBoard(board);
  const touched = (other: Seat): boolean =>
    other === seat || (move.type === "bury" && move.owners.includes(other));
  return { ...rest, players: players.map((player, other) => (touched(other) ? player : null)) };
}

/** The next guest or a shuffle shows a card that was hidden, and the end is final. */
const isPastRecall = ({ type }: InnEvent): boolean =>
  type === "lodged" || type === "reshuffled" || type === "closed";

/** A bot's move may touch anyone, and whoever has not been noted yet is still as they were. */
function withEveryPlayer(before: Before, board: InnBoard): Before {
  const { players } = copyBoard(board);
  const noted = before.table.players.map((player, seat) => player ?? itemAt(players, seat));
  return { ...before, table: { ...before.table, players: noted } };
}

export interface BloodyInn {
  options: InnOptions;
  state: {
    inn: Inn;
    /** What a person's last action changed, and the bots' moves since, as it was. None of them touched the deck. */
    before: Before | null;
    /** Makes a decision that is asked again a new prompt. */
    takeBacks: number;
  };
  move: InnMove & { byBot?: true };
  event: InnEvent;
  view: InnView;
}

const SECONDS: Record<Phase, number> = { evening: 30, night: 60, dawn: 6, fines: 30, wages: 30, over: 0 };

/** The morning is told while the evening's first decision is already open. */
const MORNING_SECONDS = 15;

const unmarked = ({ byBot: _, ...move }: BloodyInn["move"]): InnMove => move;

export const bloodyInn: DigitalRules<BloodyInn> = {
  version: 1,
  players: PLAYERS,
  openHands: true,
  setup: (options, seats, seed) => ({ inn: setupInn(options, seats, seed), before: null, takeBacks: 0 }),
  seats: ({ inn }) => inn.players.length,

  prompts({ inn, before, takeBacks }) {
    const moment = `${inn.day}.${inn.phase}.${inn.turn}.${takeBacks}`;
    const prompts = inn.asked.map(
      (seat): Prompt<InnMove> => ({
        id: `${moment}.${seat}`,
        actor: seat,
        defaultMove: defaultMove(inn, seat),
        seconds: SECONDS[inn.phase] + (inn.phase === "evening" && inn.turn === 0 ? MORNING_SECONDS : 0),
        formality: inn.phase === "dawn",
        brief: inn.phase === "dawn",
      }),
    );
    if (!before) return prompts;
    // It is the same prompt while bots move on, so that a tap does not lose a race with them.
    const id = `${before.table.day}.${before.table.turn}.${takeBacks}.back`;
    prompts.push({ id, actor: before.seat, defaultMove: null, optional: true });
    return prompts;
  },

  step(state, seat, given) {
    if (typeof seat !== "number") return refuse("notNow");
    const { byBot } = given;
    const move = byBot ? unmarked(given) : given;
    const { inn, before } = state;
    if (move.type === "takeBack") {
      if (before?.seat !== seat) return refuse("cannotTakeBack");
      // Copies of the state share `before`, and play goes on in place from what it held.
      const earlier = clone(before.table);
      Object.assign(inn, earlier, {
        players: inn.players.map((player, other) => earlier.players[other] ?? player),
      });
      // The bots may have gone on into a morning, which noted everyone's wealth.
      inn.wealth.length = inn.day;
      state.before = null;
      state.takeBacks++;
      return [{ type: "takenBack", to: "all", seat }];
    }
    const undoable = byBot
      ? before && withEveryPlayer(before, inn)
      : inn.phase === "night" && { seat, table: changedBy(inn, seat, move) };
    const events: InnEvent[] = [];
    const refusal = play(inn, seat, move, events);
    if (refusal) return refusal;
    state.before = undoable && !events.some(isPastRecall) ? undoable : null;
    return events;
  },

  // With `clone` in its place, a move at a table takes 2.2 times as long (`bench engine`).
  copy: ({ inn, before, takeBacks }) => ({
    inn: Object.assign(copyBoard(inn), {
      deck: inn.deck.slice(),
      leftOut: inn.leftOut.slice(),
      random: { words: inn.random.words },
    }),
    before,
    takeBacks,
  }),

  view: ({ inn, before }) => viewInn(inn, before?.seat ?? null),
  result: ({ inn }) => inn.result,

  resample: (view, random) => ({
    inn: resampleInn(view, random),
    // What a take-back would restore is public, but not in the view, and no search goes backwards.
    before: view.mayTakeBack === null ? null : { seat: view.mayTakeBack, table: copyBoard(view) },
    takeBacks: 0,
  }),
  randomMove,
  markAsBots: (move) => ({ ...move, byBot: true }),
};
