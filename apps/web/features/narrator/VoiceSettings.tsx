"use client";

import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { usePreference } from "@/storage/preference";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { CLIPS, soundSettings } from "./preferences";
import { deviceVoices } from "./speech";

const percent = (value: number): string => `${value}%`;

export function VoiceSettings(): ReactNode {
  const t = useTranslations("narrator");
  const locale = useLocale();
  const { voices, rate, volume, muted } = usePreference(soundSettings);
  const [available, setAvailable] = useState<SpeechSynthesisVoice[]>([]);
  useEffect(() => {
    const read = (): void => setAvailable(deviceVoices(locale));
    read();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", read);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", read);
  }, [locale]);

  return (
    <>
      <label className="flex items-center justify-between gap-4">
        <span className="shrink-0">{t("voice")}</span>
        <select
          className="field max-w-64"
          value={voices[locale] ?? available[0]?.voiceURI ?? CLIPS}
          onChange={({ target }) => soundSettings.set({ voices: { ...voices, [locale]: target.value } })}
        >
          {available.map(({ voiceURI, name }) => (
            <option key={voiceURI} value={voiceURI}>
              {name}
            </option>
          ))}
          <option value={CLIPS}>{t("clips")}</option>
        </select>
      </label>
      <Stepper
        label={t("speed")}
        value={Math.round(rate * 100)}
        min={70}
        max={150}
        step={10}
        format={percent}
        onChange={(value) => soundSettings.set({ rate: value / 100 })}
      />
      <Stepper
        label={t("volume")}
        value={Math.round(volume * 100)}
        min={10}
        max={100}
        step={10}
        format={percent}
        onChange={(value) => soundSettings.set({ volume: value / 100 })}
      />
      <Toggle
        label={t("mute")}
        checked={muted}
        onChange={(checked) => soundSettings.set({ muted: checked })}
      />
    </>
  );
}
