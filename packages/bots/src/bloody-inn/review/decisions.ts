import { type BloodyInn, bloodyInn, type InnMove, type InnView } from "@nightkeeper/engine/bloody-inn";
import { type LogEntry, movesThatStood, type Seat } from "@nightkeeper/engine/core";
import type { Plan } from "./compare";

/** One of a player's decisions, with all that they could see then and nothing that they could not. */
export interface Choice {
  /** How many moves the log held before it. */
  at: number;
  view: InnView;
  played: Plan;
}

type Entry = Pick<LogEntry<BloodyInn>, "actor" | "move" | "events">;

/** `states` has the opening state, and the one after each entry. What was taken back is left out. */
export function choicesOf(states: BloodyInn["state"][], entries: Entry[], seat: Seat): Choice[] {
  const own = movesThatStood(
    entries.map((entry, at) => ({ ...entry, at })),
    "takenBack",
  ).flatMap(({ actor, move, at }) => {
    const state = states[at];
    return state && actor === seat && move.type !== "endNight"
      ? { at, move, view: bloodyInn.view(state, seat) }
      : [];
  });
  return own.map(({ at, move, view }, index) => {
    const later = own[index + 1];
    const sameNight = view.phase === "night" && later?.view.phase === "night" && later.view.day === view.day;
    const next: InnMove | undefined = sameNight ? later.move : undefined;
    return { at, view, played: { move, next } };
  });
}
