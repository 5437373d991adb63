import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { culpritMoveScript, evidenceScript, USUAL_PACE } from "../games/last-night";
import { Narrator } from "./narrator";
import { CHIME_MS, type Script } from "./script";

const SENTENCE_MS = 1000;

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

function narrate(script: Script) {
  const said: [string, number][] = [];
  const sounds = { chimes: [] as string[], masked: false };
  const narrator = new Narrator(
    script,
    {
      now: () => Date.now(),
      after(ms, callback) {
        const timer = setTimeout(callback, ms);
        return () => clearTimeout(timer);
      },
    },
    {
      lengthOf: () => SENTENCE_MS,
      say: ({ id }) => said.push([id, Date.now()]),
      hush() {},
      chime: (chime) => sounds.chimes.push(chime),
      mask(on) {
        sounds.masked = on;
      },
    },
  );
  narrator.play();
  const ids = () => said.map(([id]) => id);
  const lastAt = (cue: string) => said.findLast(([id]) => id === cue)?.[1] ?? Number.NaN;
  const runTo = (cue: string) => {
    while (!ids().includes(cue)) vi.advanceTimersToNextTimer();
  };
  return { narrator, ids, lastAt, runTo, sounds };
}

const testimony: Script = [
  {
    cue: { id: "testify" },
    hold: { ms: 60_000, warnings: [30, 10].map((s) => ({ leftMs: s * 1000, cue: { id: `${s}` } })) },
  },
  { cue: { id: "timeUp" } },
];

test("the look at the evidence needs no touch, and turns the card face down again", () => {
  const { narrator, ids, sounds } = narrate(evidenceScript(USUAL_PACE));
  vi.runAllTimers();
  expect(ids()).toEqual([
    "closeEyes",
    "turnEvidenceUp",
    "culpritLook",
    "culpritClose",
    "turnEvidenceDown",
    "openEyes",
  ]);
  expect(sounds.chimes).toEqual(["closeEyes", "openEyes"]);
  expect(narrator.getState().status).toBe("done");
});

test("the masking sound plays from closing the eyes to opening them", () => {
  const { runTo, sounds } = narrate(culpritMoveScript(USUAL_PACE, false));
  expect(sounds.masked).toBe(true);
  runTo("culpritClose");
  expect(sounds.masked).toBe(true);
  runTo("openEyes");
  expect(sounds.masked).toBe(false);
});

test("the culprit's window has a fixed length that no tap changes, and then 2 seconds pass", () => {
  const { narrator, runTo, lastAt } = narrate(culpritMoveScript(USUAL_PACE, false));
  runTo("culpritMove");
  narrator.tap();
  vi.runAllTimers();
  expect(lastAt("culpritClose") - lastAt("culpritMove")).toBe(SENTENCE_MS + 12_000);
  expect(lastAt("openEyes") - lastAt("culpritClose")).toBe(SENTENCE_MS + 2000 + CHIME_MS);
});

test("option culprit signals: a tap ends the window, and a second tap cuts nothing short", () => {
  const { narrator, runTo, lastAt } = narrate(culpritMoveScript(USUAL_PACE, true));
  runTo("culpritSignal");
  vi.advanceTimersByTime(4000);
  narrator.tap();
  narrator.tap();
  vi.runAllTimers();
  expect(lastAt("culpritClose") - lastAt("culpritSignal")).toBe(4000);
  expect(lastAt("openEyes") - lastAt("culpritClose")).toBe(SENTENCE_MS + 2000 + CHIME_MS);
});

test("option culprit signals: with no tap the window ends after 60 seconds", () => {
  const { lastAt } = narrate(culpritMoveScript(USUAL_PACE, true));
  vi.runAllTimers();
  expect(lastAt("culpritClose") - lastAt("culpritSignal")).toBe(SENTENCE_MS + 60_000);
});

test("warnings are said when their time is left", () => {
  const { lastAt } = narrate(testimony);
  vi.runAllTimers();
  expect([lastAt("timeUp") - lastAt("30"), lastAt("timeUp") - lastAt("10")]).toEqual([30_000, 10_000]);
});

test("resuming replays the sentence and keeps the time that was left", () => {
  const { narrator, ids } = narrate(testimony);
  vi.advanceTimersByTime(SENTENCE_MS + 20_000);
  narrator.pause();
  vi.advanceTimersByTime(600_000);
  narrator.play();
  expect(ids()).toEqual(["testify", "testify"]);
  expect(narrator.holdLeftMs).toBe(40_000);
});

test("an interrupted eyes-closed window repeats its cue and runs again in full", () => {
  const { narrator, runTo, lastAt, sounds } = narrate(culpritMoveScript(USUAL_PACE, false));
  runTo("culpritMove");
  vi.advanceTimersByTime(6000);
  narrator.pause();
  expect(sounds.masked).toBe(false);
  narrator.play();
  vi.runAllTimers();
  expect(lastAt("culpritClose") - lastAt("culpritMove")).toBe(SENTENCE_MS + 12_000);
});

test("more time lengthens the wait, and its warnings come again", () => {
  const { narrator, runTo, ids } = narrate(testimony);
  runTo("10");
  narrator.extend(30_000);
  expect(narrator.holdLeftMs).toBe(40_000);
  vi.runAllTimers();
  expect(ids()).toEqual(["testify", "30", "10", "30", "10", "timeUp"]);
});

test("warnings missed in a hidden tab never fire in a burst", () => {
  const { ids } = narrate(testimony);
  vi.advanceTimersByTime(SENTENCE_MS + 1000);
  vi.setSystemTime(Date.now() + 300_000);
  vi.runAllTimers();
  expect(ids()).toEqual(["testify", "timeUp"]);
});

test("skip goes to the next sentence, once", () => {
  const { narrator, ids } = narrate(testimony);
  narrator.skip();
  vi.runAllTimers();
  expect(ids()).toEqual(["testify", "timeUp"]);
});

test("a night that is retold in full goes on from the same beat, with the full one's window", () => {
  const { narrator, ids, lastAt, runTo } = narrate(
    culpritMoveScript({ ...USUAL_PACE, short: true, culpritMove: 7 }, false),
  );
  runTo("culpritMoveShort");
  narrator.retell(culpritMoveScript(USUAL_PACE, false), narrator.getState().beat);
  runTo("openEyes");
  expect(ids().slice(2)).toEqual([
    "culpritMoveShort",
    "culpritMove",
    "fiveSeconds",
    "culpritClose",
    "openEyes",
  ]);
  expect(lastAt("culpritClose") - lastAt("culpritMove")).toBe(SENTENCE_MS + 12_000);
});
