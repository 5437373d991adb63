"use client";

import { usePathname } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Locale } from "@/i18n/locales";
import { usePreference } from "@/storage/preference";
import { LinkButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { keptRecordings } from "./kept-recordings";
import { CLIPS, soundSettings } from "./preferences";
import { prefersClips } from "./speech";
import { useDeviceVoices } from "./useDeviceVoices";

const OWN_VOICE = ["always", "whole", "never"] as const;

const percent = (value: number): string => `${value}%`;

/** A script gives its id as `game`, and its language. Any other game has both from its page. */
export function VoiceSettings({ game, language }: { game?: string; language?: Locale }): ReactNode {
  const t = useTranslations("narrator");
  const path = usePathname();
  const pageLocale = useLocale();
  const locale = language ?? pageLocale;
  const { voices, ownVoice, rate, volume, muted } = usePreference(soundSettings);
  const hasRecorded = usePreference(keptRecordings).list.some(
    (each) => each.language === locale && each.ms > 0,
  );
  const available = useDeviceVoices(locale);

  return (
    <>
      <label className="flex items-center justify-between gap-4">
        <span className="shrink-0">{t("voice")}</span>
        <select
          className="field max-w-64"
          value={prefersClips(locale) ? CLIPS : (voices[locale] ?? available[0]?.voiceURI ?? CLIPS)}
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
      {hasRecorded && (
        <Choice
          legend={t("ownVoice.legend")}
          options={OWN_VOICE.map((value) => ({ value, label: t(`ownVoice.${value}`) }))}
          value={ownVoice}
          onChange={(value) => soundSettings.set({ ownVoice: value })}
          className="grid-cols-3 text-sm"
        />
      )}
      <LinkButton href={`/narrator/voice?game=${game ?? path.split("/")[1]}`} icon="microphone">
        {t("record")}
      </LinkButton>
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
