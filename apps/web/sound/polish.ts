// What makes a clip of some speech, for the bundled voice and for a host's recordings alike.

export interface Sound {
  samples: Float32Array;
  /** Samples a second. */
  rate: number;
}

const FRAME_SECONDS = 0.02;
/** A frame this far under the loudest is silence (−34 dB), and one this far under is no full voice (−20 dB). */
const [SILENT, UNVOICED] = [0.02, 0.1];
/** Kept around the speech, as a soft consonant lies under the threshold. */
const [BEFORE_SECONDS, AFTER_SECONDS] = [0.06, 0.12];
/** A recording that never gets louder than this has only the room in it (−50 dBFS). */
const NOTHING = 0.003;
/** The level of the voiced frames (−17 dBFS), and where peaks begin to be rounded off. */
const [LEVEL, KNEE, CEILING] = [0.14, 0.6, 0.9];

const rootMeanSquare = (values: Float32Array | number[]): number =>
  Math.sqrt(Array.from(values).reduce((total, value) => total + value ** 2, 0) / values.length);

function limited(sample: number): number {
  const [over, room] = [Math.abs(sample) - KNEE, CEILING - KNEE];
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(over / room));
}

/** Trims the silence from both ends, and levels the rest. Null if nothing is said. */
export function polish({ samples, rate }: Sound): Sound | null {
  const frame = Math.round(rate * FRAME_SECONDS);
  const levels = Array.from({ length: Math.ceil(samples.length / frame) }, (_, index) =>
    rootMeanSquare(samples.subarray(index * frame, (index + 1) * frame)),
  );
  const sorted = levels.toSorted((a, b) => a - b);
  const loudest = sorted.at(-1) ?? 0;
  if (loudest < NOTHING) return null;
  // A room has its own hum, which the quietest frames show.
  const hum = sorted[Math.floor(sorted.length / 20)] ?? 0;
  const isHeard = (level: number): boolean =>
    level >= Math.max(loudest * SILENT, Math.min(hum * 3, loudest * UNVOICED * 2));
  const speech = samples.subarray(
    Math.max(0, Math.round(levels.findIndex(isHeard) * frame - BEFORE_SECONDS * rate)),
    Math.round((levels.findLastIndex(isHeard) + 1) * frame + AFTER_SECONDS * rate),
  );
  const gain = LEVEL / rootMeanSquare(levels.filter((level) => level >= loudest * UNVOICED));
  const fade = (at: number): number => Math.min(1, at / frame, (speech.length - 1 - at) / frame);
  return { rate, samples: speech.map((sample, at) => limited(sample * gain) * fade(at)) };
}

export const lengthMs = ({ samples, rate }: Sound): number => Math.round((samples.length / rate) * 1000);
