import { freePlaces, playerAt } from "../books";
import { faceOf, isPeasant } from "../cards";
import type { InnOptions } from "../rule-sets";
import { STANDARD_INN } from "../rule-sets";
import type { InnMove } from "../schemas";
import { leastCost } from "./actions";
import { listMoves } from "./choices";
import type { InnBoard, InnEvent } from "./state";

/** A solo game that cannot be lost, and has no choices in the evening. */
export const COACHED_INN: InnOptions = { ...STANDARD_INN, lodgeInRoomOrder: true };

/** In the order that one leads to the next. */
export const LESSONS = ["bribe", "build", "kill", "bury", "launder"] as const;
export type Lesson = (typeof LESSONS)[number];

export interface Coaching {
  learnt: Lesson[];
  /** The move to make now, and why. Null once all five are learnt. */
  next: { topic: Lesson | "peasants" | "wait"; move: InnMove } | null;
}

/** Leads a solo player through the five actions, whatever the cards and whatever they did instead. */
export function coach(board: InnBoard, events: readonly InnEvent[]): Coaching {
  const learnt = LESSONS.filter((lesson) =>
    events.some((event) => event.type === "acted" && event.move.type === lesson),
  );
  if (learnt.length === LESSONS.length || board.phase !== "night") return { learnt, next: null };
  const player = playerAt(board, 0);
  const moves = listMoves(board, 0);
  const cheapest = (type: Lesson, fits: (card: number) => boolean): InnMove | undefined =>
    moves
      .flatMap((move) => (move.type === type && "targets" in move && move.targets.every(fits) ? move : []))
      .sort((a, b) => a.pay.length - b.pay.length)[0];
  // A corpse needs an annex with a place, and an annex has as many as its rank.
  const hasRoom = (card: number): boolean => faceOf(card).rank > 0;
  const needsRoom = !learnt.includes("bury") && freePlaces(player) === 0;
  const needsCorpse = !learnt.includes("kill") || (!learnt.includes("bury") && player.corpses.length === 0);

  let wanted: [Lesson, InnMove | undefined];
  if (needsRoom && player.hand.some(hasRoom)) wanted = ["build", cheapest("build", hasRoom)];
  else if (needsRoom) wanted = ["bribe", cheapest("bribe", hasRoom)];
  else if (needsCorpse)
    wanted = [
      "kill",
      cheapest("kill", (card) => leastCost(player, "bury", [card]) * 2 <= player.hand.length),
    ];
  else if (!learnt.includes("bury")) wanted = ["bury", cheapest("bury", () => true)];
  else wanted = ["launder", moves.findLast(({ type }) => type === "launder")];

  const [topic, move] = wanted;
  if (move) return { learnt, next: { topic, move } };
  const peasants = cheapest("bribe", isPeasant);
  return {
    learnt,
    next: peasants ? { topic: "peasants", move: peasants } : { topic: "wait", move: { type: "pass" } },
  };
}
