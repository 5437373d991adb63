import { ascending, fork, type Random, type Seat, shuffle } from "../../../core";
import type { Card } from "../cards";
import type { Inn, InnBoard, InnPlayer } from "./state";

/** The same for everyone: only the deck's order, and which guests were left out of it, are secret. */
export interface InnView extends InnBoard {
  deckSize: number;
  top: Card | null;
  /** The cards that could be under the top one, in no telling order. */
  unseen: Card[];
  /** Who may still take their last action back. */
  mayTakeBack: Seat | null;
}

function copyPlayer(player: InnPlayer): InnPlayer {
  const { cash, checks, places, buried, lost, lodgesInOrder, unpaid } = player;
  return {
    cash,
    checks,
    annexes: player.annexes.slice(),
    perks: { ...player.perks },
    places,
    buried,
    takings: player.takings.slice(),
    lost,
    hand: player.hand.slice(),
    corpses: player.corpses.slice(),
    lodgesInOrder,
    unpaid,
    latestFine: player.latestFine,
  };
}

/** Field by field, so that nothing secret comes along. What never changes in place is shared. */
export function copyBoard(board: InnBoard): InnBoard {
  const { options, rules, day, season, phase, first, turn, lastToAct, result } = board;
  return {
    options,
    rules,
    players: board.players.map(copyPlayer),
    wealth: board.wealth.slice(),
    day,
    season,
    phase,
    first,
    turn,
    asked: board.asked.slice(),
    lastToAct,
    rooms: board.rooms.map(({ key, service, guest }) => ({ key, service, guest })),
    bistro: board.bistro.slice(),
    exit: board.exit.slice(),
    gone: board.gone.slice(),
    result,
  };
}

export function viewInn(inn: Inn, mayTakeBack: Seat | null): InnView {
  const { deck, leftOut } = inn;
  // Guests who were left out cannot turn up in the second season, whose deck is the old exit stack.
  const unseen = ascending([...deck.slice(0, -1), ...leftOut]);
  return Object.assign(copyBoard(inn), {
    deckSize: deck.length,
    top: deck.at(-1) ?? null,
    unseen,
    mayTakeBack,
  });
}

/** An inn with the unseen cards dealt afresh. */
export function resampleInn(view: InnView, random: Random): Inn {
  const leftOut = shuffle(random, view.unseen.slice());
  const deck = leftOut.splice(0, Math.max(0, view.deckSize - 1));
  if (view.top !== null) deck.push(view.top);
  return Object.assign(copyBoard(view), { deck, leftOut, random: fork(random) });
}
