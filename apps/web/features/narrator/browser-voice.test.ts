import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { browserVoice } from "./browser-voice";
import { soundSettings } from "./preferences";
import { chosenVoice, forgiveVoices } from "./speech";

const VOICE = { lang: "en-GB", name: "Test voice", voiceURI: "test" };

/** As a browser keeps it: one queue for the page, of which only the first is spoken. No sentence here ever ends. */
let queue = [];
const spoken = () => queue.map(({ text }) => text);
const newVoice = () => browserVoice("en", ({ id }) => id);

beforeEach(() => {
  queue = [];
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => [VOICE],
    speak(utterance) {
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
  forgiveVoices();
  vi.useRealTimers().unstubAllGlobals();
});

test("a sound check during a long cue takes over, and the voice is not marked as failed", () => {
  newVoice().say({ id: "introCity" });
  newVoice().say({ id: "soundCheck" });
  vi.advanceTimersByTime(10_000);
  expect([spoken(), chosenVoice("en")]).toEqual([["soundCheck"], VOICE]);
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
  expect(chosenVoice("en")).toBe(voice);
});
