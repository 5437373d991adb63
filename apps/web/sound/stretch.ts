const WINDOW_SECONDS = 0.03;
/** Half the period of the lowest voices, so that a window can always be moved into step with the last. */
const SEEK_SECONDS = 0.008;
/** Every fourth sample is enough to compare two waves, at a sixteenth of the work. */
const STRIDE = 4;

/** Changes the speed of speech and not its pitch, by overlapping windows of it where their waves agree. */
export function stretch(samples: Float32Array, rate: number, speed: number): Float32Array<ArrayBuffer> {
  const [hop, seek] = [Math.round((rate * WINDOW_SECONDS) / 2), Math.round(rate * SEEK_SECONDS)];
  const stretched = new Float32Array(Math.ceil(samples.length / speed));
  const at = (index: number): number => samples[index] ?? 0;
  let from = -hop;
  for (let to = 0; to < stretched.length; to += hop) {
    const [follows, due] = [from + hop, Math.round(to * speed)];
    let best = -Infinity;
    for (let start = Math.max(0, due - seek); start <= due + seek; start += STRIDE) {
      let likeness = 0;
      for (let step = 0; step < hop; step += STRIDE) likeness += at(follows + step) * at(start + step);
      if (likeness > best) [best, from] = [likeness, start];
    }
    for (let step = 0; step < hop; step++)
      stretched[to + step] = at(follows + step) * (1 - step / hop) + at(from + step) * (step / hop);
  }
  return stretched;
}
