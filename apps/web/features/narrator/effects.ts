import type { Chime } from "@nightkeeper/engine/narrator";
import { audioOutput } from "./audio";

/** Falling for closing the eyes and rising for opening them, so that they cannot be mistaken. */
const NOTES: Record<Chime, number[]> = {
  closeEyes: [392, 294, 196],
  openEyes: [523, 659, 1047],
  timeUp: [880, 880],
};

/** The partials of a small bell, as multiples of its note, with their loudness. */
const PARTIALS = [
  [1, 0.3],
  [2, 0.1],
  [2.76, 0.04],
] as const;

export function playChime(chime: Chime): void {
  const output = audioOutput();
  if (!output) return;
  const { context, master } = output;
  for (const [index, note] of NOTES[chime].entries()) {
    const start = context.currentTime + index * 0.22;
    for (const [multiple, gain] of PARTIALS) {
      const tone = new OscillatorNode(context, { frequency: note * multiple });
      const fade = new GainNode(context, { gain: 0 });
      fade.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.0001, start + 1.4);
      tone.connect(fade).connect(master);
      tone.start(start);
      tone.stop(start + 1.4);
    }
  }
}

/** Hiss with drops in it: it covers the same frequencies as a sleeve or a card being moved. */
function rainBuffer(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * 5, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let rumble = 0;
  let drop = 0;
  for (let i = 0; i < samples.length; i++) {
    const noise = Math.random() * 2 - 1;
    rumble = rumble * 0.97 + noise * 0.03;
    drop = Math.random() < 40 / context.sampleRate ? Math.random() : drop * 0.995;
    samples[i] = rumble * 1.2 + noise * (0.07 + drop * 0.25);
  }
  return buffer;
}

let rain: { source: AudioBufferSourceNode; fade: GainNode } | null = null;

export function setRain(on: boolean): void {
  const output = audioOutput();
  if (!output || on === (rain !== null)) return;
  const { context, master } = output;
  if (rain) {
    rain.fade.gain.setTargetAtTime(0, context.currentTime, 0.2);
    rain.source.stop(context.currentTime + 1);
    rain = null;
    return;
  }
  const source = new AudioBufferSourceNode(context, { buffer: rainBuffer(context), loop: true });
  const fade = new GainNode(context, { gain: 0 });
  fade.gain.setTargetAtTime(0.55, context.currentTime, 0.4);
  source.connect(fade).connect(master);
  source.start();
  rain = { source, fade };
}
