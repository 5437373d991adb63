import { CHIME_MS } from "@nightkeeper/engine/narrator";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { NOTHING_SHOWN, showOnScreens } from "@/features/narrator/broadcast";
import { SoundCheck } from "@/features/narrator/SoundCheck";
import { useSoundUnlocked, useVoice } from "@/features/narrator/useVoice";
import { usePreference } from "@/storage/preference";
import { Countdown, formatSeconds } from "@/ui/Countdown";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { ledgerPace } from "./preferences";

/** Without `turns` there is nothing for a turn timer to time. */
export function PaceForm({ turns }: { turns: boolean }): ReactNode {
  const t = useTranslations("ledger.pace");
  const { announce, turnSeconds } = usePreference(ledgerPace);
  return (
    <>
      <Toggle
        label={t("announce")}
        checked={announce}
        onChange={(checked) => ledgerPace.set({ announce: checked })}
      />
      {announce && <SoundCheck />}
      {turns && (
        <Stepper
          label={t("timer")}
          value={turnSeconds}
          min={0}
          max={180}
          step={15}
          format={(seconds) => (seconds ? formatSeconds(seconds) : t("off"))}
          onChange={(seconds) => ledgerPace.set({ turnSeconds: seconds })}
        />
      )}
    </>
  );
}

/** Says each time of day as it comes, if the table wants that. */
export function useAnnouncement(timeOfDay: "evening" | "night" | "morning" | null): void {
  const voice = useVoice();
  const unlocked = useSoundUnlocked();
  const { announce } = usePreference(ledgerPace);
  useEffect(() => {
    if (!announce || !unlocked || !timeOfDay) return;
    voice.chime(timeOfDay === "night" ? "closeEyes" : "openEyes");
    const timer = setTimeout(() => voice.say({ id: timeOfDay }), CHIME_MS);
    return () => clearTimeout(timer);
  }, [announce, unlocked, timeOfDay, voice]);
}

/** Runs from the last entry, so that a reload hands out no extra time. It only reminds: nothing is entered. */
export function TurnTimer({ since }: { since: number }): ReactNode {
  const voice = useVoice();
  const { turnSeconds } = usePreference(ledgerPace);
  const ends = since + turnSeconds * 1000;
  const ring = useEffectEvent(() => {
    voice.chime("timeUp");
    if (ledgerPace.get().announce) voice.say({ id: "timeUp" });
  });
  useEffect(() => {
    if (ends <= Date.now()) return;
    const timer = setTimeout(ring, ends - Date.now());
    return () => clearTimeout(timer);
  }, [ends]);
  useEffect(() => {
    if (turnSeconds === 0) return;
    return showOnScreens({
      ...NOTHING_SHOWN,
      countdown: { leftMs: Math.max(0, ends - Date.now()), running: true },
    });
  }, [ends, turnSeconds]);
  return (
    turnSeconds > 0 && (
      <Countdown
        leftMs={() => ends - Date.now()}
        className="text-2xl text-candle data-urgent:text-ember wide:text-5xl"
      />
    )
  );
}
