import type { Invitation } from "@nightkeeper/api";
import type { DigitalId, GameId } from "@nightkeeper/engine/registry";
import type { ReactNode } from "react";
import type { Preference } from "@/lib/preference";
import { TABLE_PAGES } from "../home/games";
import type { Live } from "./useLiveTable";

export type OptionText = [label: string, value: string | boolean];

/** What a game brings to the live tables. */
export interface LiveGame<Options extends object = object> {
  module: DigitalId;
  game: GameId;
  /** As this device's host last set them. */
  options: Preference<Options>;
  OptionsForm(props: { options: Options; onChange(change: Partial<Options>): void }): ReactNode;
  /** Gives the label of each option that is named, with its value. */
  useOptionText(): (options: Partial<Options>) => OptionText[];
  /** How many bots make a good table for one person. */
  botsForOne: number;
  /** How a coached first game differs, where there is one. */
  coached?: Options;
  Match(props: { live: Live }): ReactNode;
}

export function tableUrl({ id, module, code }: Invitation, more = ""): string {
  return `${TABLE_PAGES[module].path}?table=${id}&code=${code}${more}`;
}
