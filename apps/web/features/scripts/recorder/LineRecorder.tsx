import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Locale } from "@/i18n/locales";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { FileButton } from "@/ui/FileButton";
import { Notice } from "@/ui/Notice";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { unlockSound } from "../../narrator/audio";
import { playSound } from "../../narrator/clips";
import { recordingOf } from "../../narrator/kept-recordings";
import { keepRecording, soundOf } from "../../narrator/own-voice";
import { soundSettings } from "../../narrator/preferences";
import type { Take } from "./take";
import { checkMicrophone, useMicrophone } from "./useMicrophone";

interface Props {
  language: Locale;
  text: string;
  take: Take | null;
  onTake(take: Take | null): void;
  onKept(): void;
  /** Goes between the buttons for this line and the main one. */
  children: ReactNode;
}

/** One line: read it, hear it back, and keep it or read it again. */
export function LineRecorder({ language, text, take, onTake, onKept, children }: Props): ReactNode {
  const t = useTranslations("recorder");
  const refusalText = useRefusalText();
  const microphone = useMicrophone();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  const hush = useRef(() => {});
  useEffect(() => () => hush.current(), []);
  const [kept, noMicrophone] = [recordingOf(language, text), checkMicrophone()];

  const play = (sound: Promise<ArrayBuffer>): void => {
    unlockSound();
    soundSettings.set({ muted: false });
    hush.current();
    hush.current = playSound(sound, 1, () => setRefusal(refuse("unreachable")));
  };
  const hear = async (source: () => Promise<Blob | Refusal>): Promise<void> => {
    unlockSound();
    hush.current();
    setRefusal(null);
    setBusy(true);
    const made = await Promise.all([source(), import("./take")]).then(
      ([file, { takeOf }]) => (isRefusal(file) ? file : takeOf(file)),
      () => refuse("unreachable"),
    );
    setBusy(false);
    if (isRefusal(made)) return setRefusal(made);
    guardAgainstDoubleTap();
    onTake(made);
    play(Promise.resolve(made.sound));
  };
  const keep = (): void => {
    guardAgainstDoubleTap();
    keepRecording(language, text, take).then(
      () => {
        onTake(null);
        if (soundSettings.get().ownVoice === "never") soundSettings.set({ ownVoice: "always" });
        onKept();
      },
      () => setRefusal(refuse("soundNotKept")),
    );
  };

  const record = (look: "main" | "plain"): ReactNode =>
    !noMicrophone && (
      <Button look={look} icon="microphone" disabled={busy} onClick={() => hear(microphone.record)}>
        {t(take || kept ? "again" : "record")}
      </Button>
    );
  const status = microphone.isOn ? "listening" : take ? "taken" : kept ? "recorded" : "unrecorded";
  return (
    <>
      <div
        className={`parchment flex min-h-44 flex-col items-center justify-center gap-3 rounded-2xl p-5 text-center ${microphone.isOn ? "outline-4 outline-ember" : ""}`}
      >
        <p data-line lang={language} className="font-title text-3xl leading-tight text-balance">
          {text}
        </p>
        <p role="status" className="text-sm font-semibold">
          {t(`status.${status}`)}
        </p>
      </div>
      <div className="grid grid-cols-2 gap-2 *:px-2! *:last:odd:col-span-2" inert={microphone.isOn}>
        {(take ?? kept) && (
          <Button
            icon="play"
            onClick={() => play(take ? Promise.resolve(take.sound) : kept ? soundOf(kept) : Promise.reject())}
          >
            {t("listen")}
          </Button>
        )}
        {kept && !take && (
          <Button icon="remove" onClick={() => keepRecording(language, text, null)}>
            {t("delete")}
          </Button>
        )}
        <FileButton accept="audio/*,.m4a,.mp3,.wav,.ogg,.webm" onChoose={([file]) => hear(async () => file)}>
          {t("file")}
        </FileButton>
      </div>
      <Notice tone="hint">{refusalText(noMicrophone)}</Notice>
      {children}
      <ActionBar className="empty:hidden">
        <Notice>{refusalText(refusal)}</Notice>
        {microphone.isOn ? (
          <Button look="main" icon="square" onClick={microphone.stop}>
            {t("stop")}
          </Button>
        ) : take ? (
          <div className="grid auto-cols-fr grid-flow-col gap-2 *:px-2!">
            {record("plain")}
            <Button look="main" icon="check" onClick={keep}>
              {t("keep")}
            </Button>
          </div>
        ) : (
          record("main")
        )}
      </ActionBar>
    </>
  );
}
