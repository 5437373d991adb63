import type { CompanionView } from "./view";

/** In seconds. */
export interface Timers {
  testimony: number;
  /** For the police to spread the pile blind. */
  layOut: number;
  /** For the culprit to look at the missing evidence. */
  look: number;
  /** For the culprit to read the pile and move the token. */
  culpritMove: number;
}

/** Seconds for what is done with eyes open, after which the narrator goes on by itself. */
interface Waits {
  draft: number;
  /** For everyone to place a card. */
  placing: number;
}

/** How a table likes to be narrated. */
export interface Pace extends Timers, Partial<Waits> {
  /** Leaves out what a table that knows the game need not hear. */
  short: boolean;
  /** The timers stand as they are set, in every case. */
  own?: boolean;
}

export const TEMPOS = ["relaxed", "usual", "quick"] as const;
export type Tempo = (typeof TEMPOS)[number];

/** What a table is given while it learns the game. These are what a `Pace` stores. */
export const TEMPO_TIMERS: Record<Tempo, Timers> = {
  relaxed: { testimony: 120, layOut: 14, look: 7, culpritMove: 16 },
  usual: { testimony: 90, layOut: 10, look: 5, culpritMove: 12 },
  quick: { testimony: 60, layOut: 8, look: 4, culpritMove: 10 },
};

const LEARNING: Record<Tempo, Waits> = {
  relaxed: { draft: 90, placing: 25 },
  usual: { draft: 60, placing: 15 },
  quick: { draft: 45, placing: 12 },
};

/** A table that hurries the culprit makes a noise that gives them away, so even a quick one leaves them 7 seconds. */
const PRACTISED: Record<Tempo, Omit<Timers, "testimony"> & Waits> = {
  relaxed: { layOut: 8, look: 5, culpritMove: 12, draft: 45, placing: 15 },
  usual: { layOut: 4, look: 3, culpritMove: 7, draft: 30, placing: 10 },
  quick: { layOut: 3, look: 3, culpritMove: 7, draft: 20, placing: 6 },
};

export const USUAL_PACE: Pace = { short: false, ...TEMPO_TIMERS.usual };

const TIMER_NAMES = ["testimony", "layOut", "look", "culpritMove"] as const;

/** Null for timers of the table's own. */
export function tempoOf(pace: Pace): Tempo | null {
  const matches = (tempo: Tempo): boolean =>
    TIMER_NAMES.every((name) => TEMPO_TIMERS[tempo][name] === pace[name]);
  return pace.own ? null : (TEMPOS.find(matches) ?? null);
}

/** Whether everyone who sits here has been through a whole case, its gift included. */
export function knowsTheGame({ closedCases, seated, step }: CompanionView): boolean {
  const finished = step.name === "gift" ? closedCases.slice(0, -1) : closedCases;
  return seated.every((seat) => finished.some((closed) => closed.seated.includes(seat)));
}

/** The wording and the waits for a table that is learning the game, or has. They depend on nothing secret. */
export function paceFor(pace: Pace, practised: boolean): Required<Omit<Pace, "own">> {
  const tempo = tempoOf(pace);
  if (!practised) return { ...pace, ...LEARNING[tempo ?? "usual"], short: false };
  const { draft, placing } = PRACTISED.usual;
  return { ...pace, ...(tempo ? PRACTISED[tempo] : { draft, placing }), short: true };
}
