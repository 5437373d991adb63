import type { Actor, GameEvent, GameTypes, Rules } from "./contract";
import { clone } from "./lists";
import { isRefusal, type Refusal, refuse } from "./refusal";

/** A move on its way to the log. */
export interface Submission<Move = unknown> {
  /** Made by the sender, so that a resent move is known as a repeat. */
  id: string;
  /** The prompt that it answers, so that a late move cannot land on the next question. */
  prompt: string;
  /** Milliseconds since the epoch. */
  at: number;
  move: Move;
}

/** A move in the log. Its events are kept so that an old match replays without its old rules. */
export interface LogEntry<T extends GameTypes = GameTypes> extends Submission<T["move"]> {
  actor: Actor;
  events: T["event"][];
}

/** Plays a submission on a copy of the state: the one way into a log, on a device or a server. */
export function submit<T extends GameTypes>(
  rules: Rules<T>,
  state: T["state"],
  actor: Actor,
  submission: Submission<T["move"]>,
): { state: T["state"]; entry: LogEntry<T> } | Refusal {
  const asked = rules.prompts(state).some(({ id, actor: who }) => id === submission.prompt && who === actor);
  if (!asked) return refuse("notNow");
  const next = rules.copy?.(state) ?? clone(state);
  const events = rules.step(next, actor, submission.move);
  if (isRefusal(events)) return events;
  const { id, prompt, at, move } = submission;
  return { state: next, entry: { id, prompt, at, move, actor, events } };
}

/** The state in a stored snapshot. Matches resume from here, so a rules fix never rewrites their past. */
export function restore<T extends GameTypes>(
  rules: Rules<T>,
  snapshot: unknown,
  version: number,
): T["state"] {
  if (version === rules.version) return snapshot;
  if (version < rules.version && rules.upgrade) return rules.upgrade(snapshot, version);
  throw new Error(`Rules version ${rules.version} cannot read a snapshot of version ${version}`);
}

/** The moves that stood. One whose event is `undoing` takes away its actor's last move, and all since. */
export function movesThatStood<Entry extends { actor: Actor; events: GameEvent[] }>(
  entries: Entry[],
  undoing: Entry["events"][number]["type"],
): Entry[] {
  const stood: Entry[] = [];
  for (const entry of entries) {
    if (entry.events.some(({ type }) => type === undoing))
      stood.splice(stood.findLastIndex(({ actor }) => actor === entry.actor));
    else stood.push(entry);
  }
  return stood;
}

/** Storage does not keep the order of keys. */
const inKeyOrder = (value: unknown): string =>
  JSON.stringify(value, (_, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** The opening state and the one after each move. Null if today's rules would not give the events that were stored. */
export function statesAlong<T extends GameTypes>(
  rules: Rules<T>,
  opening: T["state"],
  entries: Pick<LogEntry<T>, "actor" | "move" | "events">[],
): T["state"][] | null {
  const states = [opening];
  for (const { actor, move, events } of entries) {
    const next = rules.copy?.(states.at(-1)) ?? clone(states.at(-1));
    if (inKeyOrder(rules.step(next, actor, move)) !== inKeyOrder(events)) return null;
    states.push(next);
  }
  return states;
}
