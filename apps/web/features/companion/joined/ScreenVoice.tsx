import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { BrowserVoice } from "@/features/narrator/browser-voice";
import { soundSettings } from "@/features/narrator/preferences";
import { useSoundUnlocked } from "@/features/narrator/useVoice";
import { Button } from "@/ui/Button";
import type { Heard } from "./useJoinedTable";

const OFFER_EVERY_MS = 2000;

interface Props {
  tab: string;
  heard: Heard | null;
  voice: BrowserVoice;
  onOffer(): Promise<unknown>;
}

/** Offers to speak in the facilitator's place. That device decides, and sends each sound to one screen or makes it itself. */
export function ScreenVoice({ tab, heard, voice, onOffer }: Props): ReactNode {
  const t = useTranslations("joined.voice");
  const offer = useEffectEvent(() => void onOffer().catch(() => {}));
  const [offering, setOffering] = useState(false);
  useSoundUnlocked();
  useEffect(() => {
    if (!offering) return;
    soundSettings.set({ muted: false });
    offer();
    const timer = setInterval(() => offer(), OFFER_EVERY_MS);
    return () => clearInterval(timer);
  }, [offering]);

  const given = heard?.broadcast?.sounds;
  const { sentence, chime, masked = false } = (given?.tab === tab && given) || {};
  // A broadcast comes again after a lost connection, and its sounds must not.
  const made = useRef({ sentence: 0, chime: 0 });
  useEffect(() => {
    if (!sentence) voice.hush();
    else if (sentence.at !== made.current.sentence) voice.say(sentence.cue, sentence.recording);
    if (chime && chime.at !== made.current.chime) voice.chime(chime.name);
    made.current = {
      sentence: sentence?.at ?? made.current.sentence,
      chime: chime?.at ?? made.current.chime,
    };
  }, [voice, sentence, chime]);
  useEffect(() => {
    voice.mask(masked);
    return () => voice.mask(false);
  }, [voice, masked]);

  return (
    <Button
      look={offering ? "quiet" : "plain"}
      icon={given?.tab === tab ? "sound" : "muted"}
      aria-pressed={offering}
      onClick={() => setOffering(!offering)}
    >
      <span className="max-sm:sr-only">
        {t(!offering ? "offer" : given?.tab === tab ? "here" : "elsewhere")}
      </span>
    </Button>
  );
}
