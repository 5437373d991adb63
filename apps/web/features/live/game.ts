import type { GameTypes } from "@nightkeeper/engine/core";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import type { ReactNode } from "react";
import type { Preference } from "@/storage/preference";
import type { Live, Playing } from "./useLiveTable";

export type OptionText = [label: string, value: string | boolean];

export type OptionsOf<Id extends DigitalId> = ModuleTypes[Id]["options"];

export interface OptionsFormProps<Id extends DigitalId> {
  options: OptionsOf<Id>;
  players: number;
  onChange(change: Partial<OptionsOf<Id>>): void;
}

/** For a game's lines about some of its events: a paragraph for each that is worth one. */
export interface HappeningsProps<T extends GameTypes> {
  live: Live<T>;
  events: T["event"][];
}

/** What a game brings to the live tables. Its module's name gives every other part its type. */
export interface LiveGame<Id extends DigitalId> {
  module: Id;
  /** As this device's host last set them. */
  options: Preference<OptionsOf<Id>>;
  /** What a new table does not take over from the last. `alone` is a match against bots that starts at once. */
  freshOptions?(alone: boolean): Partial<OptionsOf<Id>>;
  /** What spares a match over days some of its turns. */
  overDays?: Partial<OptionsOf<Id>>;
  OptionsForm(props: OptionsFormProps<Id>): ReactNode;
  /** The options that depend on who has come, which a lobby keeps in view: a form on a phone, and a line on a stage. */
  lineUp?: {
    Form(props: OptionsFormProps<Id>): ReactNode;
    Summary(props: Omit<OptionsFormProps<Id>, "onChange">): ReactNode;
  };
  /** Gives the label of each option that is named, with its value. */
  useOptionText(): (options: Partial<OptionsOf<Id>>) => OptionText[];
  /** How many bots make a good table for one person. */
  botsForOne: number;
  /** How a coached first game differs, where there is one. */
  coached?: OptionsOf<Id>;
  Match(props: { live: Playing<ModuleTypes[Id]> }): ReactNode;
}
