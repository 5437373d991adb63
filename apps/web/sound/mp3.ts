import { Mp3Encoder } from "@breezystack/lamejs";
import type { Sound } from "./polish";

/** MP3, as it is the one small format that every browser decodes. */
export function toMp3({ samples, rate }: Sound, kilobits = 40): Uint8Array<ArrayBuffer> {
  const encoder = new Mp3Encoder(1, rate, kilobits);
  const body = encoder.encodeBuffer(Int16Array.from(samples, (sample) => sample * 0x7fff));
  return Uint8Array.from([...body, ...encoder.flush()]);
}
