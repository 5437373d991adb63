import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { timeLeft, timerBeat, useKeptClock } from "@/features/companion/kept-clock";
import type { Narration } from "@/features/narrator/useNarration";
import { Button } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { bookmark } from "../preferences";
import { StepFrame, type StepProps } from "../StepFrame";

// These steps ask nothing. Each goes on by itself when its time is up, and its button is for a table that is ready sooner.

function TimeLeft({
  narration: { narrator, status },
  until,
}: {
  narration: Narration;
  until?: string;
}): ReactNode {
  const paused = useTranslations("narrator")("paused");
  return (
    <>
      {until && <span className="text-muted">{until}</span>}
      <Countdown
        leftMs={() => timeLeft(narrator)}
        className={until ? "text-[9cqw]" : "text-[13cqw] data-urgent:text-ember"}
      />
      {status !== "playing" && <span className="text-candle">{paused}</span>}
    </>
  );
}

const isCounting = ({ narrator, status }: Narration): boolean =>
  timerBeat(narrator.script) >= 0 && status !== "done";

export function BeforeNightStep({ closeEyes, ...props }: StepProps & { closeEyes(): void }): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const { companion, narration } = props;
  return (
    <StepFrame
      {...props}
      countdown={isCounting(narration) && <TimeLeft narration={narration} until={t("untilNight")} />}
      main={{ label: t("closeEyes"), onPress: closeEyes }}
      buttons={<Button onClick={() => companion.play({ type: "next" })}>{t("alreadyDone")}</Button>}
    />
  );
}

export function DraftStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.draft");
  const { companion, narration } = props;
  return (
    <StepFrame
      {...props}
      countdown={isCounting(narration) && <TimeLeft narration={narration} until={t("until")} />}
      main={{ label: t("done"), onPress: () => companion.play({ type: "next" }) }}
    />
  );
}

export function TestimonyStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.testimony");
  const { companion, narration } = props;
  useKeptClock(companion, narration, bookmark);
  return (
    <StepFrame
      {...props}
      countdown={<TimeLeft narration={narration} />}
      main={{ label: t("done"), onPress: () => companion.play({ type: "next" }) }}
    />
  );
}
