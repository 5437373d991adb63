import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sum } from "@nightkeeper/engine/core";
import { LANGUAGES, type Language } from "@nightkeeper/engine/scripts";
import { runPython } from "../../../scripts/python.mjs";
import type { Figures, Settings } from "./benchmark";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const RELEASE = "ff7be77";
const TARGETS: Record<Language, number> = { en: 0.03, ko: 0.08 };
const WORST_SHOWN = 12;

interface Clip {
  id: string;
  language: Language;
  text: string;
  file: string;
}

type Heard = Clip & { heard: string; errors: number; length: number };
type Rendered = Record<Language, { voice: string; neural: boolean; clips: Record<string, { text: string }> }>;

/** The release's clips and their words, out of git. */
function releasedClips(language: Language, folder: string): Clip[] {
  const show = (path: string): Buffer =>
    execFileSync("git", ["show", `${RELEASE}:apps/web/${path}`], { cwd: ROOT });
  const cues: Record<string, string> = JSON.parse(String(show(`messages/${language}/cues.json`)));
  return Object.entries(cues)
    .filter(([id]) => !id.endsWith("Unnamed"))
    .map(([id, text]) => {
      const file = join(folder, `${language}-${id}.mp3`);
      writeFileSync(file, show(`public/clips/${language}/${id}.mp3`));
      return { id, language, file, text: cues[`${id}Unnamed`] ?? text };
    });
}

function listen(clips: Clip[]): Heard[] {
  const answers: Omit<Heard, keyof Clip>[] = JSON.parse(runPython("listen", clips));
  return answers.flatMap((answer, index) => (clips[index] ? { ...clips[index], ...answer } : []));
}

const byLanguage = <Figure>(
  clips: Heard[],
  of: (own: Heard[], language: Language) => Figure,
): Record<string, Figure> =>
  Object.fromEntries(
    LANGUAGES.map((each) => [
      each,
      of(
        clips.filter(({ language }) => language === each),
        each,
      ),
    ]),
  );

const errorRate = (clips: Heard[]): number =>
  Number((sum(clips.map(({ errors }) => errors)) / sum(clips.map(({ length }) => length))).toFixed(4));

const figuresOf = (clips: Heard[]): Figures => ({
  errorRate: byLanguage(clips, errorRate),
  clips: byLanguage(clips, ({ length }) => length),
  kilobytes: byLanguage(clips, (own) => Math.round(sum(own.map(({ file }) => statSync(file).size)) / 1024)),
});

/** Whether the bundled clips are understood. It cannot tell whether they are pleasant. */
export function run({ short }: Settings): Figures {
  const rendered: Rendered = JSON.parse(readFileSync(join(ROOT, "voice/rendered-clips.json"), "utf8"));
  const some = (clips: Clip[]): Clip[] => (short ? clips.slice(0, 5) : clips);
  const bundled = (language: Language): Clip[] =>
    Object.entries(rendered[language].clips).map(([id, { text }]) => ({
      ...{ id, language, text, file: join(ROOT, `apps/web/public/clips/${language}/${id}.mp3`) },
    }));
  const folder = mkdtempSync(join(tmpdir(), "nightkeeper-voice-"));
  try {
    const now = listen(LANGUAGES.flatMap((language) => some(bundled(language))));
    const then = listen(LANGUAGES.flatMap((language) => some(releasedClips(language, folder))));
    const isIn = (others: Heard[]) => (clip: Heard) =>
      others.some(({ id, text }) => id === clip.id && text === clip.text);
    const rates = byLanguage(now, errorRate);
    const missed = LANGUAGES.filter((language) => (rates[language] ?? 1) > TARGETS[language]);
    return {
      ...figuresOf(now),
      targets: TARGETS,
      voices: byLanguage(now, (_, language) => rendered[language].voice),
      released: figuresOf(then),
      sameLines: {
        clips: byLanguage(now.filter(isIn(then)), ({ length }) => length),
        now: byLanguage(now.filter(isIn(then)), errorRate),
        released: byLanguage(then.filter(isIn(now)), errorRate),
      },
      worst: byLanguage(now, (own) =>
        own
          .filter(({ errors }) => errors > 0)
          .toSorted((a, b) => b.errors - a.errors)
          .slice(0, WORST_SHOWN)
          .map(({ text, heard }) => ({ text, heard })),
      ),
      missed,
      // A language with no neural voice is spoken by the device first, so its miss is reported and fails nothing.
      failed: missed.some((language) => rendered[language].neural)
        ? "A neural voice is over its target."
        : undefined,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
