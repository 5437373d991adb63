import { LIMITS } from "@nightkeeper/api/limits";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { useEffect, useRef, useState } from "react";

/** Why this page can have no microphone, if it can have none. */
export function checkMicrophone(): Refusal | null {
  if (!isSecureContext) return refuse("microphoneNeedsHttps");
  return navigator.mediaDevices && typeof MediaRecorder !== "undefined"
    ? null
    : refuse("microphoneUnsupported");
}

/** A recorder's timer runs a little late, and the take must still fit. */
const LONGEST_MS = LIMITS.recordingSeconds * 1000 - 300;

interface Microphone {
  isOn: boolean;
  /** Resolves when it is stopped or its time is up. */
  record(): Promise<Blob | Refusal>;
  stop(): void;
}

/** It is held only while it records, as a phone plays quietly for as long as a page has it. */
export function useMicrophone(): Microphone {
  const [isOn, setOn] = useState(false);
  const running = useRef<MediaRecorder>(null);
  const isGone = useRef(false);
  const stop = (): void => running.current?.stop();
  useEffect(() => {
    isGone.current = false;
    return () => {
      isGone.current = true;
      running.current?.stop();
    };
  }, []);

  const record = async (): Promise<Blob | Refusal> => {
    const stream = await navigator.mediaDevices
      .getUserMedia({ audio: true })
      .catch(({ name }: Error) =>
        refuse(name === "NotAllowedError" ? "microphoneDenied" : "microphoneMissing"),
      );
    if (isRefusal(stream)) return stream;
    const recorder = new MediaRecorder(stream);
    const heard = new Promise<Blob>((resolve) =>
      recorder.addEventListener("dataavailable", ({ data }) => resolve(data)),
    );
    running.current = recorder;
    recorder.start();
    setOn(true);
    const timer = setTimeout(() => recorder.stop(), isGone.current ? 0 : LONGEST_MS);
    const sound = await heard;
    clearTimeout(timer);
    for (const track of stream.getTracks()) track.stop();
    setOn(false);
    return sound.size > 0 ? sound : refuse("soundSilent");
  };
  return { isOn, record, stop };
}
