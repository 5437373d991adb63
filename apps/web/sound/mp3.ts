import { Mp3Encoder } from "@breezystack/lamejs";
import type { Sound } from "./polish";

/** By sample rate. At a bit rate that it thinks too low, the encoder resamples, and then writes only silence. */
const KILOBITS: Record<number, number> = { 16000: 24, 24000: 40 };

/** MP3, as it is the one small format that every browser decodes. */
export function toMp3({ samples, rate }: Sound): Uint8Array<ArrayBuffer> {
  const kilobits = KILOBITS[rate];
  if (!kilobits) throw new Error(`No bit rate is known to suit ${rate} Hz.`);
  const encoder = new Mp3Encoder(1, rate, kilobits);
  const body = encoder.encodeBuffer(Int16Array.from(samples, (sample) => sample * 0x7fff));
  return Uint8Array.from([...body, ...encoder.flush()]);
}
