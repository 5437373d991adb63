import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import wavefile from "wavefile";
import { runPython } from "../../../scripts/python.mjs";
import type { Locale } from "../i18n/locales";
import type { Sound } from "../sound/polish";

/** Something that turns lines into sound. */
export interface Speaker {
  name: string;
  /** Better than a phone's own speech, and so the default. */
  neural: boolean;
  speak(texts: string[]): AsyncIterable<Sound> | Iterable<Sound>;
}

function readWav(file: string, rate: number): Sound {
  const wav = new wavefile.WaveFile(readFileSync(file));
  wav.toBitDepth("32f");
  wav.toSampleRate(rate, { method: "sinc" });
  return { samples: Float32Array.from(wav.getSamples()), rate };
}

/** For a program that writes files. */
function* throughFiles(
  texts: string[],
  rate: number,
  write: (lines: { text: string; wav: string }[]) => void,
): Generator<Sound> {
  const folder = mkdtempSync(join(tmpdir(), "nightkeeper-clips-"));
  try {
    const lines = texts.map((text, index) => ({ text, wav: join(folder, `${index}.wav`) }));
    write(lines);
    for (const { wav } of lines) yield readWav(wav, rate);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** As much of kokoro-js as we use. Only this script installs it, so its own types are not at hand. */
interface Kokoro {
  KokoroTTS: {
    from_pretrained(
      model: string,
      options: object,
    ): Promise<{
      generate(text: string, options: object): Promise<{ audio: Float32Array; sampling_rate: number }>;
    }>;
  };
}

const kokoro = (model: string, voice: string): Speaker => ({
  name: `${model} ${voice}`,
  neural: true,
  async *speak(texts) {
    const cwd = fileURLToPath(new URL("../../../voice", import.meta.url));
    execFileSync("npm", ["install", "--ignore-scripts", "--no-package-lock", "--silent"], {
      cwd,
      stdio: "inherit",
    });
    const entry = createRequire(join(cwd, "package.json")).resolve("kokoro-js");
    const { KokoroTTS }: Kokoro = await import(pathToFileURL(entry).href);
    const speaker = await KokoroTTS.from_pretrained(model, { dtype: "fp32", device: "cpu" });
    for (const text of texts) {
      // It reads English letters and straight apostrophes only.
      const plain = text.replaceAll("ä", "a").replaceAll("’", "'");
      // A narrator is a little slower than talk, but a call of two or three words is brisk.
      const speed = text.length <= 20 ? 1.06 : 0.92;
      const { audio, sampling_rate } = await speaker.generate(plain, { voice, speed });
      yield { samples: audio, rate: sampling_rate };
    }
  },
});

const espeak = (voice: string): Speaker => ({
  name: `espeak-ng ${voice}`,
  neural: false,
  speak: (texts) =>
    throughFiles(texts, 16_000, (lines) => {
      for (const { text, wav } of lines)
        execFileSync("espeak-ng", ["-v", voice, "-s", "170", "-p", "40", "-z", "-w", wav, "--stdin"], {
          input: text,
        });
    }),
});

export const inFolder = (folder: string, language: Locale): Speaker => ({
  name: `folder ${basename(folder)}`,
  neural: true,
  speak: (texts) => throughFiles(texts, 24_000, (lines) => runPython("speak", { folder, language, lines })),
});

export const USUAL_SPEAKERS: Record<Locale, Speaker> = {
  en: kokoro("onnx-community/Kokoro-82M-v1.0-ONNX", "af_heart"),
  ko: espeak("ko"),
};
