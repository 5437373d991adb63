import type { ZodType } from "zod";
import type { DigitalRules, GameTypes, Rules } from "./contract";
import type { Seat } from "./seat";

/** What the history keeps of one seat, beside its place and score. */
export interface SeatSummary<Details = object> {
  /** Whether it began the game. */
  first: boolean;
  /** Counts that the statistics add up over matches. */
  facts: Record<string, number>;
  /** What the game's view of a past match shows. */
  details: Details | null;
  /** In a game of sides, its side and what it was dealt, each as one word. */
  team?: string;
  role?: string;
  /** It lost whatever its place, as a solo player can. */
  lost?: boolean;
  /** It had won nothing yet. A match that is stopped with every seat so counts as abandoned. */
  emptyHanded?: boolean;
}

/** What the history asks of a finished match. */
export interface ModuleHistory<T extends GameTypes = GameTypes, Details = object> {
  summarize(state: T["state"], seat: Seat): SeatSummary<Details>;
  /** Who sat there at the end, for a match that can be stopped before anyone is ranked. */
  seated?(state: T["state"]): Seat[];
  /** How many days or cases were played. It tells a companion that played on after an undone result from one that was corrected. */
  rounds?(state: T["state"]): number;
  /** The options that it ended with, where a move can change them. */
  options?(state: T["state"]): T["options"];
  /** It saw nothing of the game but its end, so its matches have no length and no replay. */
  readonly resultOnly?: boolean;
}

/** What a player's own phone may do at a companion table. */
export interface PhoneRules<T extends GameTypes = GameTypes> {
  /** The move that the facilitator's device is to make for this seat, or null if it is not theirs to ask for. */
  request(state: T["state"], seat: Seat, move: T["move"]): T["move"] | null;
  /** Whether this move asks to see a secret, which the whole table is then told. */
  looks?(move: T["move"]): boolean;
  /** Anyone may take a free name, so its secrets are only for a phone that `hasLooked`. */
  view(state: T["state"], seat: Seat, hasLooked: boolean): T["view"];
}

/** One way to play a game: its rules, with the parsers for what reaches them from outside. */
export interface ModuleDefinition<T extends GameTypes = GameTypes, Details = object> {
  rules: Rules<T>;
  options: ZodType<T["options"]>;
  move: ZodType<T["move"]>;
  history: ModuleHistory<T, Details>;
  /** For a companion that phones and a television can join. */
  phones?: PhoneRules<T>;
}

export interface DigitalDefinition<T extends GameTypes = GameTypes, Details = object>
  extends ModuleDefinition<T, Details> {
  rules: DigitalRules<T>;
  /** The facilitator's move that stops a match and scores it, in a game that has one. */
  stop?: T["move"];
}

/** What is known of a game without its rules. */
export interface CatalogueEntry<Id extends string = string, Details = object> {
  /** Stored with each match and part of each address, so it never changes. */
  id: Id;
  /** In English, as other apps know it. */
  title: string;
  boardGameGeekId?: number;
  players: Rules["players"];
  /** Whole sides win or lose, and the history keeps no score. */
  bySides?: true;
  /** Reads a seat's details from a file. Users keep such files, so it only ever accepts more. */
  details: ZodType<Details>;
}

/** All that the rest of the project knows of a game. A module's key is stored with each table, so it never changes. */
export interface GameDefinition<Id extends string = string, Details = object>
  extends CatalogueEntry<Id, Details> {
  /** The modules for real cards, which run on the facilitator's device. */
  companions: Record<`${Id}/${string}`, ModuleDefinition<GameTypes, Details>>;
  /** The module for play on devices, which runs on the server. */
  digital: Record<`${Id}/digital`, DigitalDefinition<GameTypes, Details>>;
}
