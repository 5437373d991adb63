import { freePlaces, playerAt } from "../books";
import { faceOf, isPeasant } from "../cards";
import type { InnOptions } from "../rule-sets";
import { STANDARD_INN } from "../rule-sets";
import type { InnMove } from "../schemas";
import { leastCost } from "./actions";
import { listMoves } from "./choices";
import { afterMove, foresee } from "./foresee";
import { eventsThatStood } from "./standing";
import type { InnBoard, InnEvent, NightMove } from "./state";

/** A solo game that cannot be lost, and has no choices in the evening. */
export const COACHED_INN: InnOptions = { ...STANDARD_INN, lodgeInRoomOrder: true, coached: true };

/** In the order that one leads to the next. */
export const LESSONS = ["bribe", "build", "kill", "bury", "launder"] as const;
export type Lesson = (typeof LESSONS)[number];

type Topic = Lesson | "peasants" | "wait" | "wages" | "danger";

export interface Coaching {
  learnt: Lesson[];
  /** The move to make now, and why. Null once all five are learnt. */
  next: { topic: Topic; move: InnMove } | null;
}

// At night, a seat's choices are all actions.
const actionsAt = (board: InnBoard): NightMove[] => listMoves(board, 0) as NightMove[];

/** Whether the night can still end with no fine and everyone paid. */
function isSafe(board: InnBoard, move: NightMove): boolean {
  // No lesson lasts until the deck runs out.
  const { exposed, unpaid, actsAgain } = foresee({ ...board, deckSize: 1 }, 0, move);
  if (exposed + unpaid === 0) return true;
  const next = afterMove(board, 0, move, []);
  next.turn++;
  return actsAgain && actionsAt(next).some((second) => isSafe(next, second));
}

/** Whether the hand that is left could bury what this move kills, as the police may come any night. */
function canBuryAfter(board: InnBoard, move: NightMove): boolean {
  const player = playerAt(afterMove(board, 0, move, []), 0);
  return player.corpses.length === 1 && leastCost(player, "bury", player.corpses) <= player.hand.length;
}

/** Leads a solo player through the five actions, whatever the cards and whatever they did instead. */
export function coach(board: InnBoard, events: readonly InnEvent[]): Coaching {
  const stood = eventsThatStood(events);
  const learnt = LESSONS.filter((lesson) =>
    stood.some((event) => event.type === "acted" && event.move.type === lesson),
  );
  if (learnt.length === LESSONS.length || board.phase !== "night") return { learnt, next: null };
  const player = playerAt(board, 0);
  const legal = actionsAt(board);
  const safe = legal.filter((move) => isSafe(board, move));
  // Someone who has gone their own way may be past saving, and the lesson goes on.
  const moves = safe.length > 0 ? safe : legal;
  const cheapest = (type: Lesson, fits: (card: number, move: NightMove) => boolean): NightMove | undefined =>
    moves
      .flatMap((move) =>
        move.type === type && "targets" in move && move.targets.every((card) => fits(card, move)) ? move : [],
      )
      .sort((a, b) => a.pay.length - b.pay.length)[0];
  // A corpse needs an annex with a place, and an annex has as many as its rank.
  const hasRoom = (card: number): boolean => faceOf(card).rank > 0;
  const needsRoom = !learnt.includes("bury") && freePlaces(player) === 0;
  const needsCorpse = !learnt.includes("kill") || (!learnt.includes("bury") && player.corpses.length === 0);
  const burial = cheapest("bury", () => true);

  let wanted: [Lesson, NightMove | undefined];
  if (needsRoom && player.hand.some(hasRoom)) wanted = ["build", cheapest("build", hasRoom)];
  else if (needsRoom) wanted = ["bribe", cheapest("bribe", hasRoom)];
  else if (needsCorpse) wanted = ["kill", cheapest("kill", (_, move) => canBuryAfter(board, move))];
  else if (!learnt.includes("bury")) wanted = ["bury", burial];
  else wanted = ["launder", moves.findLast(({ type }) => type === "launder")];

  const choices: [Topic, NightMove | undefined][] = [
    wanted,
    ["peasants", cheapest("bribe", isPeasant)],
    ["wait", moves.find(({ type }) => type === "pass")],
    ["wages", moves.find((move) => move.type === "launder" && move.checks < 0)],
    ["bury", burial],
    ["danger", moves[0]],
  ];
  const [topic, move = { type: "pass" as const }] = choices.find(([, each]) => each) ?? ["wait"];
  return { learnt, next: { topic, move } };
}
