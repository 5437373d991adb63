import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { browserVoice } from "./browser-voice";
import { keptRecordings } from "./kept-recordings";
import { soundSettings } from "./preferences";
import { deviceVoice, forgiveVoices } from "./speech";

const VOICE = { lang: "en-GB", name: "Test voice", voiceURI: "test" };
const KOREAN = { lang: "ko-KR", name: "Korean voice", voiceURI: "korean" };

/** As a browser keeps it: one queue for the page, of which only the first is spoken. No sentence here ever ends. */
let queue = [];
const spoken = () => queue.map(({ text }) => text);
/** What was played from a file, by its address. */
let played = [];
let missing = [];
let listed = [];

vi.mock("./clips", () => ({
  loadClip: async (_, file) => (missing.includes(file) ? Promise.reject(new Error(file)) : file),
  playSound(file, _, onFailure) {
    file.then((name) => played.push(name), onFailure);
    return () => {};
  },
}));
vi.mock("./own-voice", () => ({ soundOf: async ({ text }) => `recorded ${text}` }));

/** A cue whose id begins with "own" has no clip. */
const newVoice = (locale = "en") =>
  browserVoice(locale, ({ id }) => ({
    text: id,
    plain: id,
    clip: id.startsWith("own") ? undefined : { file: id, ms: 100 },
  }));

beforeEach(() => {
  [queue, played, missing, listed] = [[], [], [], [VOICE, KOREAN]];
  soundSettings.set({ voices: { en: "test" } });
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => listed,
    speak(utterance) {
      played.push(`spoken ${utterance.text}`);
      if (queue.push(utterance) === 1) utterance.onstart();
    },
    cancel() {
      for (const utterance of queue.splice(0)) utterance.onerror?.({ error: "interrupted" });
    },
  });
});
afterEach(() => {
  soundSettings.set({ muted: true });
  soundSettings.forget();
  keptRecordings.forget();
  forgiveVoices();
  vi.useRealTimers().unstubAllGlobals();
});

test("a sound check during a long cue takes over, and the voice is not marked as failed", () => {
  newVoice().say({ id: "introCity" });
  newVoice().say({ id: "soundCheck" });
  vi.advanceTimersByTime(10_000);
  expect([spoken(), deviceVoice("en")]).toEqual([["soundCheck"], VOICE]);
});

test("a speaker that is hushed does not cut off another", () => {
  const [check, narrator] = [newVoice(), newVoice()];
  check.say({ id: "soundCheck" });
  narrator.say({ id: "closeEyes" });
  check.hush();
  expect(spoken()).toEqual(["closeEyes"]);
  narrator.hush();
  expect(spoken()).toEqual([]);
});

test("muting stops the sentence that is being said", () => {
  newVoice().say({ id: "introCity" });
  soundSettings.set({ muted: true });
  expect(spoken()).toEqual([]);
});

test.each([
  ["not-allowed", VOICE],
  ["audio-busy", VOICE],
  ["synthesis-failed", null],
])("after the error %s, the voice in use is %j", (error, voice) => {
  newVoice().say({ id: "introCity" });
  queue[0].onerror({ error });
  expect(deviceVoice("en")).toBe(voice);
});

async function tellAll(voice, ids: string[], between = () => {}) {
  voice.begin(ids.map((id) => ({ id })));
  for (const id of ids) {
    voice.say({ id });
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(100);
    between();
  }
  return played;
}

test.each([
  ["the neural clips speak English", "en", ["a", "b"], [], ["a", "b"]],
  ["the device speaks Korean", "ko", ["a", "b"], [], ["spoken a", "spoken b"]],
  [
    "one line with no clip gives the whole sequence to the device",
    "en",
    ["a", "own"],
    [],
    ["spoken a", "spoken own"],
  ],
  ["so does one clip that cannot be fetched", "en", ["a", "b"], ["b"], ["spoken a", "spoken b"]],
])("with no voice picked, %s", async (_, locale, ids, unfetched, expected) => {
  soundSettings.forget();
  missing = unfetched;
  expect(await tellAll(newVoice(locale), ids)).toEqual(expected);
});

test("a list of voices that fills in mid-sequence is used from the next one", async () => {
  listed = [];
  const voice = newVoice("ko");
  await tellAll(voice, ["a", "b"], () => listed.push(KOREAN));
  expect(await tellAll(voice, ["c"])).toEqual(["a", "b", "spoken c"]);
});

test.each([
  ["always", ["a", "b"], ["recorded a", "b"]],
  ["always", ["own", "b"], ["recorded own", "b"]],
  ["whole", ["a", "b"], ["a", "b"]],
  ["whole", ["a", "own"], ["recorded a", "recorded own"]],
  ["never", ["a"], ["a"]],
])("with recordings played %s, %j is heard as %j", async (ownVoice, ids, expected) => {
  soundSettings.set({ ownVoice, voices: {} });
  keptRecordings.set({ list: ["a", "own"].map((text) => ({ language: "en", text, ms: 9000 })) });
  expect(await tellAll(newVoice(), ids)).toEqual(expected);
  expect(newVoice().lengthOf({ id: "a" }) > 9000).toBe(ownVoice !== "never");
});
