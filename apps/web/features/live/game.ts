import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import type { ReactNode } from "react";
import type { Preference } from "@/storage/preference";
import type { Playing } from "./useLiveTable";

export type OptionText = [label: string, value: string | boolean];

export type OptionsOf<Id extends DigitalId> = ModuleTypes[Id]["options"];

export interface OptionsFormProps<Id extends DigitalId> {
  options: OptionsOf<Id>;
  players: number;
  onChange(change: Partial<OptionsOf<Id>>): void;
}

/** What a game brings to the live tables. Its module's name gives every other part its type. */
export interface LiveGame<Id extends DigitalId> {
  module: Id;
  /** As this device's host last set them. */
  options: Preference<OptionsOf<Id>>;
  /** What a new table does not take over from the last. `alone` is a match against bots that starts at once. */
  freshOptions?(alone: boolean): Partial<OptionsOf<Id>>;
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
