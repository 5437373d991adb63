import type { Page } from "@playwright/test";

interface Quirks {
  lang?: string;
  /** How the voice reports back, as real ones variously do. */
  events?: "normal" | "neverEnds" | "endsTwice" | "fails" | "silent";
  listFillsAfterMs?: number;
  /** As if it had been picked in the settings. In English the bundled voice speaks otherwise. */
  picked?: boolean;
}

/** Headless browsers have no voices, so one is faked. It writes down what it was asked to say, and when. */
export async function fakeVoice(page: Page, quirks: Quirks = {}) {
  await page.addInitScript(({ lang = "en-GB", events = "normal", listFillsAfterMs = 0, picked = true }) => {
    if (picked && location.host && !localStorage.getItem("nightkeeper.sound"))
      localStorage.setItem("nightkeeper.sound", JSON.stringify({ voices: { en: "test" } }));
    const loadedAt = Date.now();
    const voice = { lang, name: "Test voice", voiceURI: "test", localService: true, default: true };
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const speech = Object.assign(new EventTarget(), {
      getVoices: () => (Date.now() - loadedAt >= listFillsAfterMs ? [voice] : []),
      cancel() {},
      speak(utterance) {
        if (!utterance.text) return;
        window.said.push({ text: utterance.text, at: Date.now() });
        const reports = {
          normal: ["start", "end"],
          neverEnds: ["start"],
          endsTwice: ["start", "end", "end"],
          fails: ["error"],
          silent: [],
        };
        for (const type of reports[events])
          queueMicrotask(() => utterance[`on${type}`]?.({ error: "synthesis-failed" }));
      },
    });
    Object.defineProperty(window, "speechSynthesis", { value: speech, configurable: true });
  }, quirks);
}

export const said = (page: Page): Promise<{ text: string; at: number }[]> => page.evaluate(() => window.said);

/** Writes down each sound that the real Web Audio is told to play. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    window.startUnheard = start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
      window.heard.push({
        loop: this.loop,
        ms: this.buffer.duration * 1000,
        peak,
        state: this.context.state,
      });
      return start.apply(this, args);
    };
  });
}

export const heard = (page: Page): Promise<{ loop: boolean; ms: number; peak: number; state: string }[]> =>
  page.evaluate(() => window.heard);

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", {
      value: hidden ? "hidden" : "visible",
      configurable: true,
    });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Stops the page's clock for a while, so that what happens meanwhile is timed exactly. */
export async function withClockStopped(page: Page, action: () => Promise<void>) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await action();
  await page.clock.resume();
}

/** A microphone that hears half a second of quiet, and then one of the bundled clips, faintly. The recorder is the browser's own. */
export async function fakeMicrophone(page: Page, clip: string) {
  await page.addInitScript((url) => {
    if (!navigator.mediaDevices) return;
    navigator.mediaDevices.getUserMedia = async () => {
      const context = new AudioContext();
      const buffer = await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
      const [source, sink] = [
        new AudioBufferSourceNode(context, { buffer }),
        context.createMediaStreamDestination(),
      ];
      const room = new ConstantSourceNode(context, { offset: 0 });
      room.connect(sink);
      room.start();
      source.connect(new GainNode(context, { gain: 0.2 })).connect(sink);
      window.hasSpoken = false;
      source.onended = () => setTimeout(() => Object.assign(window, { hasSpoken: true }), 500);
      // Not through `start`, which `listen` watches.
      (window.startUnheard ?? source.start).call(source, context.currentTime + 0.5);
      return sink.stream;
    };
  }, clip);
}
