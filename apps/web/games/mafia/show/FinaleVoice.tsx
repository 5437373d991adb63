import { newsScript, type Story, say, type TownView } from "@nightkeeper/engine/mafia";
import type { Script } from "@nightkeeper/engine/narrator";
import type { ReactNode } from "react";
import { useNarration } from "@/features/narrator/useNarration";
import type { NameOf } from "../names";
import type { Finale } from "./useFinale";

function Spoken({ script }: { script: Script }): ReactNode {
  useNarration(script, { live: true });
  return null;
}

/** Says each part of the end as the screen comes to it. */
export function FinaleVoice({
  finale,
  view,
  story,
  nameOf,
}: {
  finale: Finale;
  view: TownView;
  story: Story;
  nameOf: NameOf;
}): ReactNode {
  const { staged, part } = finale;
  if (!staged) return null;
  const scripts = {
    news: newsScript(view, nameOf),
    unmasking: [say("mafiaWere")],
    done: [say(story.winner === "mafia" ? "mafiaWin" : "citizensWin")],
  };
  return <Spoken key={part} script={scripts[part]} />;
}
