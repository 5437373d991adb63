export const CHIMES = ["closeEyes", "openEyes", "timeUp"] as const;
export type Chime = (typeof CHIMES)[number];

/** One short sentence, by its id. Browsers cut long speech off, so no cue is more than that. */
export interface Cue<Id extends string = string> {
  id: Id;
  /** Names and numbers for the caption and for a voice that can say them. */
  values?: Record<string, string | number>;
}

/** A timed wait after a sentence. */
export interface Hold<Id extends string = string> {
  ms: number;
  /** Said when this much time is left. */
  warnings?: { leftMs: number; cue: Cue<Id> }[];
  /** A tap anywhere ends the wait before its time is up. */
  endsOnTap?: boolean;
  /** Shown as a countdown. Other holds are pauses between sentences. */
  countdown?: boolean;
}

/** A chime, then a sentence, then a wait. Only the sentence is required. */
export interface Beat<Id extends string = string> {
  chime?: Chime;
  cue: Cue<Id>;
  hold?: Hold<Id>;
  /** The screen is dark and the masking sound plays. */
  eyesClosed?: boolean;
}

export type Script<Id extends string = string> = readonly Beat<Id>[];

export interface Clock {
  now(): number;
  /** Calls back once, no sooner than asked but maybe much later. Returns a way to cancel. */
  after(ms: number, callback: () => void): () => void;
}

/** The narrator tells the voice what to do and never waits to hear back: speech events get lost. */
export interface Voice<Id extends string = string> {
  /** Names all that a sequence will say, so that one voice can be chosen for the whole of it. */
  begin?(cues: Cue<Id>[]): void;
  /** How long to leave for a sentence. */
  lengthOf(cue: Cue<Id>): number;
  say(cue: Cue<Id>): void;
  hush(): void;
  chime(chime: Chime): void;
  mask(on: boolean): void;
}

export const cuesOf = <Id extends string>(script: Script<Id>): Cue<Id>[] =>
  script.flatMap(({ cue, hold }) => [cue, ...(hold?.warnings ?? []).map((warning) => warning.cue)]);

export const CHIME_MS = 1100;
