import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { useWakeLock } from "@/device/useWakeLock";
import { useKnown } from "../../plays/known";
import { Day } from "./Day";
import { Deal } from "./Deal";
import type { GameProps } from "./game";
import { Night } from "./Night";
import { Outcome } from "./Outcome";

export function RunningGame(props: GameProps): ReactNode {
  const { result, stage, dealt, night } = props.game;
  // A narration is made once, in one language.
  const key = `${useLocale()} ${night}`;
  useWakeLock();
  // So that the result finds the game in the history.
  useKnown();
  if (result) return <Outcome {...props} result={result} />;
  if (stage === "deal" && dealt) return <Deal {...props} dealt={dealt} />;
  return stage === "day" ? <Day key={key} {...props} /> : <Night key={key} {...props} />;
}
