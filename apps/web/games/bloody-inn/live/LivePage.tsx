"use client";

import { COACHED_INN, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import type { ReactNode } from "react";
import type { LiveGame } from "@/features/live/game";
import { LiveRoute } from "@/features/live/LiveRoute";
import { Preference } from "@/storage/preference";
import { RuleSetForm } from "../RuleSetForm";
import { Match } from "./Match";
import { useOptionText } from "./useOptionText";

const GAME: LiveGame<"bloody-inn/digital"> = {
  module: "bloody-inn/digital",
  options: new Preference("bloody-inn.live", STANDARD_INN),
  OptionsForm: RuleSetForm,
  useOptionText,
  freshOptions: () => ({ coached: false }),
  overDays: { lodgeInRoomOrder: true },
  botsForOne: 2,
  coached: COACHED_INN,
  Match,
};

export function LivePage(): ReactNode {
  return <LiveRoute game={GAME} />;
}
