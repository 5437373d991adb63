import type { Actor, GameTypes, Rules } from "./contract";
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
