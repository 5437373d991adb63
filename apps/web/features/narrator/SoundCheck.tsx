"use client";

import { CHIME_MS } from "@nightkeeper/engine/narrator";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/ui/Button";
import { unlockSound } from "./audio";
import { soundSettings } from "./preferences";
import { deviceVoice, forgiveVoices, prefersClips } from "./speech";
import { useVoice } from "./useVoice";

export function SoundCheck(): ReactNode {
  const t = useTranslations("narrator");
  const locale = useLocale();
  const voice = useVoice();
  const [checks, setChecks] = useState(0);

  // An event, so that a change of language does not sound the check again.
  const sound = useEffectEvent(() => {
    voice.chime("openEyes");
    const timer = setTimeout(() => voice.say({ id: "soundCheck" }), CHIME_MS);
    return () => {
      clearTimeout(timer);
      voice.hush();
    };
  });
  useEffect(() => (checks > 0 ? sound() : undefined), [checks]);

  const check = (): void => {
    unlockSound();
    forgiveVoices();
    soundSettings.set({ muted: false });
    setChecks(checks + 1);
  };
  return (
    <div className="flex flex-col gap-1.5">
      <Button icon="sound" onClick={check}>
        {t("soundCheck")}
      </Button>
      {checks > 0 && (
        <p role="status" className="text-sm text-muted">
          {t(deviceVoice(locale) || prefersClips(locale) ? "heardNothing" : "usingClips")}
        </p>
      )}
    </div>
  );
}
