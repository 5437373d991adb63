import { expect, test } from "vitest";
import { lengthMs, polish } from "./polish";
import { stretch } from "./stretch";

const RATE = 24_000;
const tone = (seconds: number, level: number, hertz = 200) =>
  Array.from({ length: seconds * RATE }, (_, at) => level * Math.sin((2 * Math.PI * hertz * at) / RATE));
const sound = (...parts: number[][]) => ({ rate: RATE, samples: Float32Array.from(parts.flat()) });
const peakOf = (samples: Float32Array) =>
  samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test.each([0.02, 0.9])(
  "speech at a level of %f comes out at the same level, without the hum around it",
  (level) => {
    const hum = tone(1, level / 15, 50);
    const clip = polish(sound(hum, tone(0.5, level), hum.slice(0, RATE / 2), tone(0.5, level), hum));
    expect([lengthMs(clip), peakOf(clip.samples)]).toEqual([1680, expect.closeTo(0.2, 2)]);
  },
);

test("a bang in quiet speech does not clip", () => {
  expect(peakOf(polish(sound(tone(1, 0.05), [1, -1], tone(1, 0.05))).samples)).toBeLessThanOrEqual(0.9);
});

test("a recording of nothing is no clip", () => {
  expect([polish(sound(tone(1, 0.001))), polish(sound())]).toEqual([null, null]);
});

test.each([0.7, 1.5])("at %f times the speed, the pitch and the level stay", (speed) => {
  const middle = stretch(sound(tone(3, 0.5, 170)).samples, RATE, speed);
  const second = middle.subarray(RATE / 4, RATE * 1.25);
  const waves = second.filter((sample, at) => sample >= 0 && second[at - 1] < 0).length;
  const troughs = Array.from({ length: 100 }, (_, at) => peakOf(second.subarray(at * 240, at * 240 + 240)));
  expect(middle.length).toBe(Math.ceil((3 * RATE) / speed));
  expect(Math.abs(waves - 170)).toBeLessThanOrEqual(2);
  expect(Math.min(...troughs)).toBeGreaterThan(0.47);
});
