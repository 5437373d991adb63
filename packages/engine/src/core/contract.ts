import { checkPlayerCount } from "./names";
import type { Random, Seed } from "./random";
import type { Refusal } from "./refusal";
import type { Seat } from "./seat";
import type { MatchResult } from "./standings";

/** Who makes a move. At a companion table it is always the facilitator. */
export type Actor = Seat | "facilitator" | "clock";

/** Whose eyes a view is for. The shared screen and spectators know only what is public. */
export type Viewer = Seat | "screen" | "spectator";

/** Who may learn of an event while the match runs. An empty list keeps it from everyone. */
export type Audience = "all" | Seat[];

export interface GameEvent {
  type: string;
  to: Audience;
}

export interface Prompt<Move> {
  /** Stays the same for as long as this decision is open, and is never used for another. */
  id: string;
  actor: Actor;
  /** What a passed deadline plays, or null where the table waits for as long as it takes. */
  defaultMove: Move | null;
  /** The time allowed under the standard timer. The clock's own prompts last this long under every timer. */
  seconds?: number;
  /** For a prompt of the clock's that need not run in full any more: it ends this long after it began, or now. */
  cutToSeconds?: number;
  /** Something that the actor may do, but that nobody waits for. */
  optional?: true;
  /** A confirmation whose default is the usual answer, so that letting it pass is no sign of absence. */
  formality?: boolean;
  /** It is not worth a turn of its own, so it stays short where turns last hours. */
  brief?: boolean;
}

export interface GameTypes {
  options: unknown;
  /** Plain JSON, with the random generator's state inside. */
  state: unknown;
  move: unknown;
  event: GameEvent;
  view: unknown;
}

export interface Rules<T extends GameTypes = GameTypes> {
  /** Stored with each move and snapshot. Raise it when a stored state would mean something else. */
  readonly version: number;
  /** Brings a snapshot from an earlier version up to this one. */
  upgrade?(snapshot: unknown, from: number): T["state"];
  readonly players: { readonly min: number; readonly max: number };
  /** Why these options will not do for so many seats, in a game where they may not. */
  checkSetup?(options: T["options"], seats: number): Refusal | null;
  setup(options: T["options"], seats: number, seed: Seed): T["state"];
  /** How many seats the match has had, counting players who have left. */
  seats(state: T["state"]): number;
  prompts(state: T["state"]): Prompt<T["move"]>[];
  /** Works in place, so callers clone first. A refusal leaves the state as it was. */
  step(state: T["state"], actor: Actor, move: T["move"]): T["event"][] | Refusal;
  /** A copy for `step` to work on, where that can be made quicker than by `clone`. It may share what no step changes. */
  copy?(state: T["state"]): T["state"];
  /** Whether Undo passes over this move, to the one before it. */
  outlastsUndo?(move: T["move"]): boolean;
  view(state: T["state"], viewer: Viewer): T["view"];
  result(state: T["state"]): MatchResult | null;
}

/** A chat that only some seats read. */
export interface Channel {
  name: string;
  mayWrite: boolean;
  /** In one room, typing in it would give a player away. */
  onlineOnly?: true;
}

/** Rules for a game that is played on devices, where the server keeps the secrets. */
export interface DigitalRules<T extends GameTypes = GameTypes> extends Rules<T> {
  /** Every seat sees the same, so several can share a device. */
  readonly openHands: boolean;
  /** A state that this view's viewer cannot tell from the real one. */
  resample(view: T["view"], random: Random): T["state"];
  /** A move for a seat's open decision, at random; null when it has none. */
  randomMove(view: T["view"], seat: Seat, random: Random): T["move"] | null;
  /**
   * While a secret window needs every seat: who has yet to look or to choose. Otherwise null.
   * Where turns last hours the window stays open for them, and each is told only of themselves.
   */
  yetToChoose?(state: T["state"]): Seat[] | null;
  /** Marks a move as a bot's, in a game where that matters. No parser lets the mark in from outside. */
  markAsBots?(move: T["move"]): T["move"];
  /** Whether this seat may say anything to the whole table now. */
  mayTalk?(state: T["state"], seat: Seat): boolean;
  /** The private chats that this seat reads. */
  channels?(state: T["state"], seat: Seat): Channel[];
  /** The facilitator's move that seats exactly these players, when there is a change and now is the time. */
  reseat?(state: T["state"], seated: Seat[]): T["move"] | null;
}

/** Why a match cannot begin with these options and so many seats, if it cannot. */
export function checkOpening<T extends GameTypes>(
  rules: Rules<T>,
  options: T["options"],
  seats: number,
): Refusal | null {
  return checkPlayerCount(seats, rules.players) ?? rules.checkSetup?.(options, seats) ?? null;
}

export function mayKnow(viewer: Viewer, event: GameEvent): boolean {
  return event.to === "all" || (typeof viewer === "number" && event.to.includes(viewer));
}
