// Renders the clips whose words or voice have changed. `docs/voice.md` says what it needs.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { LOCALES, type Locale } from "../i18n/locales";
import { toMp3 } from "../sound/mp3";
import { lengthMs, polish } from "../sound/polish";
import { clipTexts, cueTexts, scriptFiles } from "./clip-texts";
import { inFolder, type Speaker, USUAL_SPEAKERS } from "./speakers";

interface Rendered {
  voice: string;
  neural: boolean;
  clips: Record<string, { text: string; ms: number }>;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const write = (relative: string, of: (locale: Locale) => unknown): void =>
  writeFileSync(
    pathOf(relative),
    `${JSON.stringify(Object.fromEntries(LOCALES.map((each) => [each, of(each)])), null, 2)}\n`,
  );

const RECORD = "../../voice/rendered-clips.json";
const rendered: Record<Locale, Rendered> = JSON.parse(readFileSync(pathOf(RECORD), "utf8"));

async function render(locale: Locale, speaker: Speaker): Promise<void> {
  const [texts, before] = [clipTexts(locale), rendered[locale]];
  const fileOf = (id: string): string => pathOf(`public/clips/${locale}/${id}.mp3`);
  const isSameVoice = before.voice === speaker.name;
  const stands = (id: string): boolean => before.clips[id]?.text === texts[id] && existsSync(fileOf(id));
  // Else one changed line would put a better voice's whole set back to the usual one.
  if (!isSameVoice && before.neural && speaker === USUAL_SPEAKERS[locale]) {
    if (Object.keys(texts).every(stands)) return;
    throw new Error(`The ${locale} clips are by "${before.voice}". Name its folder with --${locale}.`);
  }

  const clips = Object.fromEntries(Object.entries(before.clips).filter(([id]) => isSameVoice && stands(id)));
  const due = Object.entries(texts).filter(([id]) => !clips[id]);
  console.log(`${locale}: ${due.length} of ${Object.keys(texts).length} clips to render`);
  const sounds = due.length > 0 ? speaker.speak(due.map(([, text]) => text)) : [];
  for await (const spoken of sounds) {
    const [[id, text] = ["", ""], sound] = [due.shift(), polish(spoken)];
    if (!sound) throw new Error(`"${text}" came out silent.`);
    mkdirSync(dirname(fileOf(id)), { recursive: true });
    writeFileSync(fileOf(id), toMp3(sound));
    clips[id] = { text, ms: lengthMs(sound) };
  }
  for (const id of Object.keys(before.clips)) if (!clips[id]) rmSync(fileOf(id), { force: true });
  rendered[locale] = { voice: speaker.name, neural: speaker.neural, clips };
  write(RECORD, (each) => rendered[each]);
}

const { values: folders } = parseArgs({ options: { en: { type: "string" }, ko: { type: "string" } } });
for (const locale of LOCALES) {
  const folder = folders[locale];
  await render(
    locale,
    folder ? inFolder(resolve(process.env.INIT_CWD ?? "", folder), locale) : USUAL_SPEAKERS[locale],
  );
}

const msOf = (locale: Locale, id: string): number | undefined => rendered[locale].clips[id]?.ms;
write("features/narrator/neural-clips.json", (locale) => rendered[locale].neural);
write("features/narrator/clip-lengths.json", (locale) =>
  Object.fromEntries(Object.keys(cueTexts(locale)).map((id) => [id, msOf(locale, id)])),
);
write("features/narrator/script-clips.json", (locale) =>
  Object.fromEntries(
    Object.entries(scriptFiles(locale)).map(([text, file]) => [text, { file, ms: msOf(locale, file) }]),
  ),
);
