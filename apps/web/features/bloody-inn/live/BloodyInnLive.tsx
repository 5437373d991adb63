"use client";

import { COACHED_INN, type InnOptions, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import type { ReactNode } from "react";
import { Preference } from "@/lib/preference";
import type { LiveGame } from "../../live/game";
import { LiveRoute } from "../../live/LiveRoute";
import { RuleSetForm } from "../RuleSetForm";
import { Match } from "./Match";
import type { Table } from "./table";
import { useOptionText } from "./useOptionText";

const GAME: LiveGame<InnOptions> = {
  module: "bloody-inn/digital",
  game: "bloody-inn",
  options: new Preference("bloody-inn.live", STANDARD_INN),
  OptionsForm: RuleSetForm,
  useOptionText,
  botsForOne: 2,
  coached: COACHED_INN,
  // The route shows it only for a table of this module that has begun.
  Match: ({ live }) => <Match live={live as Table} />,
};

export function BloodyInnLive(): ReactNode {
  return <LiveRoute game={GAME} />;
}
