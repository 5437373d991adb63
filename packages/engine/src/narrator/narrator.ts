import { type Beat, CHIME_MS, type Clock, type Cue, cuesOf, type Script, type Voice } from "./script";

/** A warning this late, as after a hidden tab, would say something untrue. */
const STALE_WARNING_MS = 1500;

export interface NarratorPosition {
  beat: number;
  /** What is left of the beat's hold, as of when it last stood still. */
  holdMs: number;
}

export interface NarratorState<Id extends string = string> extends NarratorPosition {
  status: "ready" | "playing" | "paused" | "done";
  /** The sentence last said, which is the beat's own or a time warning. */
  caption: Cue<Id> | null;
  /** When the hold ends, while it is running. */
  holdEndsAt: number | null;
}

/**
 * Walks a script by the clock alone. Each stage is timed from when it really began,
 * so a timer that fires late delays the rest instead of bunching it up.
 */
export class Narrator<Id extends string = string> {
  #script: Script<Id>;
  #state: NarratorState<Id>;
  #cancelTimer: (() => void) | null = null;
  readonly #listeners = new Set<() => void>();

  constructor(
    script: Script<Id>,
    private readonly clock: Clock,
    private readonly voice: Voice<Id>,
    from?: NarratorPosition,
  ) {
    this.#script = script;
    const position = from && script[from.beat] ? from : { beat: 0, holdMs: script[0]?.hold?.ms ?? 0 };
    this.#state = { ...position, status: "ready", caption: null, holdEndsAt: null };
  }

  readonly getState = (): NarratorState<Id> => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get script(): Script<Id> {
    return this.#script;
  }

  get beat(): Beat<Id> | undefined {
    return this.script[this.#state.beat];
  }

  get holdLeftMs(): number {
    const { holdEndsAt, holdMs } = this.#state;
    return holdEndsAt === null ? holdMs : Math.max(0, holdEndsAt - this.clock.now());
  }

  /** Starts, or resumes by saying the interrupted sentence again. */
  play(): void {
    if (this.#state.status === "ready" || this.#state.status === "paused") this.repeat();
  }

  pause(): void {
    if (this.#state.status !== "playing") return;
    this.#silence();
    this.#update({ status: "paused", holdMs: this.holdLeftMs, holdEndsAt: null });
  }

  /** Says the current sentence again, or the whole script once it has ended. */
  repeat(): void {
    if (this.#state.status === "done") {
      this.#enter(0);
      return;
    }
    // With eyes closed nobody knows how much of a window was lost, so it runs again in full.
    const fullMs = this.beat?.eyesClosed ? (this.beat.hold?.ms ?? 0) : 0;
    this.#enter(this.#state.beat, Math.max(fullMs, this.holdLeftMs));
  }

  /** Goes on with another wording of the script, from the start of one of its beats. */
  retell(script: Script<Id>, beat = 0): void {
    this.#script = script;
    this.#enter(beat);
  }

  skip(): void {
    if (this.#state.status !== "done") this.#enter(this.#state.beat + 1);
  }

  /** Ends a wait for a tap. Any other tap means nothing. */
  tap(): void {
    if (this.#state.status === "playing" && this.beat?.hold?.endsOnTap) this.skip();
  }

  /** Lengthens the current beat's wait. */
  extend(ms: number): void {
    if (this.#state.status === "done") return;
    const holdMs = this.holdLeftMs + ms;
    if (this.#state.holdEndsAt === null) this.#update({ holdMs });
    else this.#hold(holdMs);
  }

  #enter(index: number, holdMs?: number): void {
    const beat = this.script[index];
    if (!beat) {
      this.#cancelTimer?.();
      this.voice.mask(false);
      this.#update({ status: "done", holdMs: 0, holdEndsAt: null });
      return;
    }
    this.voice.hush();
    if (this.#state.status === "ready" || this.#state.status === "done")
      this.voice.begin?.(cuesOf(this.script));
    this.voice.mask(beat.eyesClosed ?? false);
    const speak = (): void => {
      this.voice.say(beat.cue);
      this.#wait(this.voice.lengthOf(beat.cue), () => this.#hold(this.#state.holdMs));
    };
    if (beat.chime) {
      this.voice.chime(beat.chime);
      this.#wait(CHIME_MS, speak);
    } else speak();
    this.#update({
      status: "playing",
      beat: index,
      caption: beat.cue,
      holdMs: holdMs ?? beat.hold?.ms ?? 0,
      holdEndsAt: null,
    });
  }

  #hold(ms: number): void {
    if (ms <= 0) {
      this.skip();
      return;
    }
    const endsAt = this.clock.now() + ms;
    this.#awaitWarningOrEnd(endsAt, ms);
    this.#update({ holdMs: ms, holdEndsAt: endsAt });
  }

  #awaitWarningOrEnd(endsAt: number, leftMs: number): void {
    const warning = this.beat?.hold?.warnings
      ?.filter((candidate) => candidate.leftMs < leftMs)
      .sort((a, b) => b.leftMs - a.leftMs)[0];
    const dueAt = endsAt - (warning?.leftMs ?? 0);
    this.#wait(dueAt - this.clock.now(), () => {
      if (!warning) {
        this.skip();
        return;
      }
      this.#awaitWarningOrEnd(endsAt, warning.leftMs);
      if (this.clock.now() - dueAt > STALE_WARNING_MS) return;
      this.voice.say(warning.cue);
      this.#update({ caption: warning.cue });
    });
  }

  #wait(ms: number, then: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.clock.after(Math.max(0, ms), then);
  }

  #silence(): void {
    this.#cancelTimer?.();
    this.voice.hush();
    this.voice.mask(false);
  }

  #update(change: Partial<NarratorState<Id>>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
