import { LIMITS } from "@nightkeeper/api/limits";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { toMp3 } from "@/sound/mp3";
import { lengthMs, polish } from "@/sound/polish";

export interface Take {
  sound: ArrayBuffer;
  ms: number;
}

const RATE = 24_000;

/** Makes a clip of what a microphone heard, or of any sound file that this browser can play. */
export async function takeOf(file: Blob): Promise<Take | Refusal> {
  if (file.size > LIMITS.soundFileBytes)
    return refuse("soundTooLarge", { megabytes: LIMITS.soundFileBytes / 2 ** 20 });
  // A context decodes to its own rate.
  const decoded = await new OfflineAudioContext(1, 1, RATE)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => null);
  if (!decoded) return refuse("notASound");
  const channels = Array.from({ length: decoded.numberOfChannels }, (_, index) =>
    decoded.getChannelData(index),
  );
  const samples = decoded
    .getChannelData(0)
    .map((_, at) => channels.reduce((total, channel) => total + (channel[at] ?? 0), 0) / channels.length);
  const speech = polish({ samples, rate: RATE });
  if (!speech) return refuse("soundSilent");
  const ms = lengthMs(speech);
  if (ms > LIMITS.recordingSeconds * 1000)
    return refuse("soundTooLong", { seconds: Math.ceil(ms / 1000), max: LIMITS.recordingSeconds });
  return { sound: toMp3(speech).buffer, ms };
}
