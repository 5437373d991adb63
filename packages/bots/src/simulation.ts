import type { GameTypes, Seat } from "@nightkeeper/engine/core";

/** What was typed after `sim GAME`. A value that will not do ends the command with a message. */
export interface Flags {
  /** These two give undefined for a flag that was left out. */
  oneOf<Choice extends string>(flag: string, choices: readonly Choice[]): Choice | undefined;
  wholeNumber(flag: string, min: number, max: number): number | undefined;
  /** Each house rule that `--with` names, switched on. */
  houseRules: Record<string, true>;
  refuse(message: string): never;
}

/** How `sim` sets a game up, and what it counts beside scores and wins. */
export interface SimulationSetup<T extends GameTypes = GameTypes> {
  /** The game's own flags, each with what it takes and a line of help. */
  flags: Record<string, [takes: string, help: string]>;
  houseRules: readonly string[];
  options(flags: Flags): T["options"];
  roles?: {
    /** The first is the side whose share of wins shows the game's balance. */
    names: readonly string[];
    /** What a role is dealt for, in the plural. */
    contests: string;
    results(state: T["state"]): { seat: Seat; role: string; won: boolean }[];
  };
}
