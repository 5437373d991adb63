import { range, type Seat } from "@nightkeeper/engine/core";
import { type Field, nightScript } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Countdown } from "@/ui/Countdown";
import { Notice } from "@/ui/Notice";
import { NumberedSteps } from "@/ui/NumberedSteps";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { FieldPicker } from "../../pickers";
import { Night } from "../Night";
import { paceOf } from "../preferences";
import { StepFrame, type StepProps } from "../StepFrame";
import { timeLeft, useKeptClock } from "../testimony-clock";

export function RolesStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.roles");
  const { view, nameOf, play } = props.companion;
  const [chosen, choose] = useState<Seat>();
  const seat = chosen !== undefined && view.seated.includes(chosen) ? chosen : undefined;
  const players = view.seated.length;
  return (
    <StepFrame
      {...props}
      headline={t("headline")}
      picker={{ among: view.seated, chosen: seat, onChoose: choose }}
      main={
        seat === undefined
          ? { label: t("choose") }
          : { label: t("confirm", { name: nameOf(seat) }), onPress: () => play({ type: "namePolice", seat }) }
      }
    >
      <NumberedSteps
        steps={[
          t("setAside", { players }),
          t("deck", { killCards: players + 1 }),
          t("deal", { witnesses: players - 2 }),
        ]}
      />
    </StepFrame>
  );
}

interface EyesClosedProps extends StepProps {
  step: "evidence" | "culpritMove";
  eyesClosed: boolean;
  setEyesClosed(closed: boolean): void;
}

/** Getting ready for an eyes-closed sequence, and then the sequence itself. */
export function EyesClosedStep({ step, eyesClosed, setEyesClosed, ...props }: EyesClosedProps): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const { view, play, nameOf } = props.companion;
  const next = (): void => void play({ type: "next" }).then((made) => made || setEyesClosed(false));
  const script = nightScript(view, paceOf(props.companion.record));
  if (eyesClosed && script)
    return (
      <Night
        script={script}
        entry={props.companion.record.entries.at(-1)?.id ?? ""}
        onDone={next}
        onLeave={() => setEyesClosed(false)}
      />
    );

  const name = view.openCase ? nameOf(view.openCase.police) : "";
  const begin = (): void => {
    guardAgainstDoubleTap();
    setEyesClosed(true);
  };
  return (
    <StepFrame
      {...props}
      headline={t(`${step}.headline`)}
      main={{ label: t("closeEyes"), onPress: begin }}
      secondary={<Button onClick={next}>{t("alreadyDone")}</Button>}
    >
      <NumberedSteps
        steps={[
          t(`${step}.first`, { name }),
          t(`${step}.second`, { name }),
          t(step === "culpritMove" && view.options.culpritSignals ? "withinReach" : "handsOff"),
        ]}
      />
    </StepFrame>
  );
}

export function DraftStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.draft");
  const { view, play, nameOf } = props.companion;
  const name = view.openCase ? nameOf(view.openCase.police) : "";
  return (
    <StepFrame
      {...props}
      headline={t("headline")}
      main={{ label: t("done"), onPress: () => play({ type: "next" }) }}
    >
      <Notice tone="hint">{view.openCase?.mustAccuse && t("lastRound")}</Notice>
      <NumberedSteps
        steps={[t("deal", { cards: view.seated.length * 2, name }), t("discard"), t("refill")]}
      />
    </StepFrame>
  );
}

export function TestimonyStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.testimony");
  const paused = useTranslations("narrator")("paused");
  const { view, play } = props.companion;
  const { narrator, status } = props.narration;
  useKeptClock(props.companion, props.narration);
  return (
    <StepFrame
      {...props}
      headline={t("headline")}
      main={{ label: t("done"), onPress: () => play({ type: "next" }) }}
      middle={
        <>
          <Countdown leftMs={() => timeLeft(narrator)} className="text-[13cqw] data-urgent:text-ember" />
          {status !== "playing" && <span className="text-candle">{paused}</span>}
        </>
      }
    >
      <p className="text-center text-muted wide:text-left">
        {t("hint")} {Boolean(view.openCase?.eliminated.length) && t("eliminatedSilent")}
      </p>
    </StepFrame>
  );
}

export function CountStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.count");
  const { view, play, setRefusal } = props.companion;
  const [killCards, setKillCards] = useState<number>();
  const [field, setField] = useState<Field>();
  const living = view.openCase?.living.length ?? 0;
  return (
    <StepFrame
      {...props}
      formOnly
      headline={t("headline")}
      main={
        killCards === undefined || !field
          ? { label: t("choose") }
          : { label: t("confirm"), onPress: () => play({ type: "count", killCards, field }) }
      }
    >
      <Choice
        legend={t("killCards")}
        options={range(living + 1).map((value) => ({
          value,
          label: <span className="py-2 text-2xl">{value}</span>,
        }))}
        value={killCards}
        onChange={(value) => {
          setKillCards(value);
          setRefusal(null);
        }}
        className="auto-cols-fr grid-flow-col gap-1!"
      />
      <FieldPicker legend={t("token")} value={field} onChange={setField} />
      <p className="text-sm text-muted">{t("middle")}</p>
    </StepFrame>
  );
}
