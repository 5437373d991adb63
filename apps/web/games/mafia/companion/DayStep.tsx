import { dayScript } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { clockToResume, timeLeft, timerBeat, useKeptClock } from "@/features/companion/kept-clock";
import { useNarration } from "@/features/narrator/useNarration";
import { Countdown } from "@/ui/Countdown";
import { People } from "../People";
import { News } from "../show/News";
import { useNews } from "../show/useNews";
import { DayFrame, type DayProps } from "./DayFrame";
import { ShowOfHands, Thumbs } from "./hands";
import { bookmark } from "./preferences";
import type { TableProps } from "./table";

/** One step of the day. Give it the step's moment as its key. */
export function DayStep({ companion, justNow }: TableProps & { justNow: boolean }): ReactNode {
  const t = useTranslations("mafiaCompanion.day");
  const { view, nameOf, play } = companion;
  const { step, seats } = view;
  const timed = step === "talk" || step === "defence";
  const script = dayScript(view, nameOf);
  const [resumed] = useState(() => (timed ? clockToResume(companion, bookmark) : null));
  const next = (): void => void play({ type: "next" });
  const narration = useNarration(script, {
    from: resumed ? { beat: timerBeat(script), holdMs: resumed.leftMs } : undefined,
    suspended: resumed?.paused === true,
    onDone: () => timed && next(),
  });
  // The room has seen its own hands, so only the morning is kept from it for a moment.
  const { told, living } = useNews(view, justNow && step === "talk");
  const props = { companion, narration, told };

  if (step === "vote") return <ShowOfHands {...props} />;
  if (step === "verdict") return <Thumbs {...props} />;
  const label = t(step === "talk" ? "toVote" : step === "defence" ? "toVerdict" : "toNight");
  return (
    <DayFrame
      {...props}
      main={{ label, onPress: told ? next : undefined }}
      timer={timed ? <Timer {...props} /> : undefined}
    >
      <div className={step === "talk" ? "panel p-2" : "my-auto"}>
        <News {...{ view, nameOf, told }} small={step === "talk"} />
      </div>
      {step === "talk" && <People {...{ seats, living, nameOf }} />}
    </DayFrame>
  );
}

function Timer({ companion, narration }: DayProps): ReactNode {
  const { narrator } = narration;
  useKeptClock(companion, narration, bookmark);
  return (
    <Countdown
      leftMs={() => timeLeft(narrator)}
      className="text-4xl text-candle data-urgent:text-ember wide:text-6xl"
    />
  );
}
