import { range } from "@nightkeeper/engine/core";
import type { AudioOutput } from "../narrator/audio";

// Every sound of the show is made here, from oscillators.

/** Times are in seconds. It glides from `hertz` to `to`, and dies away over its length. */
interface Tone {
  at: number;
  length: number;
  hertz: number;
  to?: number;
  wave?: OscillatorType;
  gain?: number;
}

const thud = (at: number, hertz: number, gain = 0.5): Tone[] => [
  { at, length: 0.16, hertz, to: hertz / 2, gain },
  // A phone's speaker has no bass, so each has a click that carries.
  { at, length: 0.04, hertz: hertz * 6, to: hertz * 3, wave: "triangle", gain: gain / 2 },
];

const tune = (notes: number[], gap: number, last: number): Tone[] =>
  notes.map((hertz, index) => ({
    at: index * gap,
    length: index === notes.length - 1 ? last : gap * 2,
    hertz,
    wave: "triangle",
  }));

const SOUNDS = {
  arrive: tune([784, 988, 1319], 0.08, 0.6),
  yourTurn: tune([660, 880], 0.11, 0.5),
  hurry: tune([880, 880, 880], 0.14, 0.2),
  speak: [{ at: 0, length: 0.12, hertz: 420, to: 760 }],
  clash: [466, 494].map((hertz): Tone => ({ at: 0.12, length: 0.5, hertz, wave: "sawtooth", gain: 0.07 })),
  suspense: range(18).flatMap((hit) => thud(hit * 0.075, 130, 0.06 + hit * 0.016)),
  turn: [{ at: 0, length: 0.1, hertz: 300, to: 1800, wave: "triangle", gain: 0.15 }, ...thud(0.1, 170)],
  tick: thud(0, 330, 0.3),
  toll: [196, 392, 466, 587].map((hertz, partial) => ({
    at: 0,
    length: 2.2,
    hertz,
    gain: 0.28 / (partial + 1),
  })),
  triumph: tune([523, 659, 784, 1047], 0.12, 1),
  menace: tune([440, 415, 392, 294], 0.2, 1.2),
  fanfare: [
    ...tune([523, 523, 523, 659, 784, 1047], 0.13, 1.6),
    { at: 0.65, length: 1.6, hertz: 659, gain: 0.15 },
  ],
  coins: [2093, 2637, 2349, 3136].map((hertz, coin) => ({ at: coin * 0.07, length: 0.25, hertz, gain: 0.1 })),
  knock: [0, 0.24, 0.48].flatMap((at) => thud(at, 150, 0.65)),
  door: [
    { at: 0, length: 0.22, hertz: 260, to: 420, wave: "sawtooth", gain: 0.04 },
    ...thud(0.24, 110, 0.35),
  ],
  blade: [{ at: 0, length: 0.18, hertz: 3200, to: 500, wave: "sawtooth", gain: 0.09 }, ...thud(0.2, 90)],
  hammer: [0, 0.16, 0.32].flatMap((at) => thud(at, 420, 0.3)),
  spade: [0, 0.35].flatMap((at): Tone[] => [
    { at, length: 0.14, hertz: 900, to: 200, wave: "square", gain: 0.04 },
    ...thud(at + 0.12, 80),
  ]),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

export function playSound({ context, master }: AudioOutput, sound: Sound): void {
  const tones: Tone[] = SOUNDS[sound];
  for (const { at, length, hertz, to = hertz, wave = "sine", gain = 0.22 } of tones) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: wave });
    tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length);
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(master);
    tone.start(start);
    tone.stop(start + length);
  }
}
