import { type Refusal, refuse } from "../core";

// A game's narration as data. `docs/script-format.md` describes each field, and `file.ts` checks them.

export const SCRIPT_HEAD = { format: "nightkeeper-script", version: 1 } as const;

export const SCRIPT_LIMITS = {
  /** Of its JSON. */
  characters: 60_000,
  /** Indented, or saved as UTF-16, a file is several times the size of its script. */
  fileBytes: 2 ** 20,
  players: 30,
  spare: 10,
  sides: 8,
  roles: 40,
  options: 10,
  steps: 120,
  conditions: 6,
  quests: 9,
  name: 40,
  line: 240,
  waitSeconds: 300,
  daySeconds: 3600,
} as const;

export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text, in each language that it has been written in. */
export type Words = { [Each in Language]?: string | undefined };

/** How many of each role are in play, by its id. It is public, and says nothing of who holds what. */
export type Deck = Record<string, number>;

export interface Side {
  id: string;
  name: Words;
}

export interface Role {
  id: string;
  name: Words;
  /** How a line says one of them, and several. Each falls back on the one before. */
  spoken: Words;
  spokenMany: Words;
  /** What its dealt card tells its holder. */
  about: Words;
  picture: string;
  side: string;
  min: number;
  max: number;
  /** Gives up its place when another role is picked, and takes the place of one that is dropped. */
  fills: boolean;
  /** These two only warn. */
  needs: string[];
  inPairs: boolean;
}

export interface LineUp {
  players: number;
  deck: Deck;
  /** For a game with a quest track: how many go on each, and how many fails it takes. */
  quests: { size: number; fails: number }[];
}

export interface ScriptOption {
  id: string;
  name: Words;
  on: boolean;
}

export const COMPARISONS = ["atLeast", "exactly", "atMost"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** None of these can name a player, so a narration cannot tell who holds a card or who is alive. */
export type Condition =
  | { if: "all" | "any" | "none"; roles: string[] }
  | { if: "count"; role: string; is: Comparison; number: number }
  | { if: "players"; is: Comparison; number: number }
  | { if: "firstNight" | "laterNights" }
  | { if: "option"; option: string; on: boolean };

/** The night, the start of the day, the end of its timer, and the moment that the quests have been won. */
export const PARTS = ["night", "day", "timeUp", "questsWon"] as const;
export type Part = (typeof PARTS)[number];

export const ACTIONS = ["say", "sleep", "open", "signal", "close", "wake"] as const;
/** `sleep` and `wake` are for everyone's eyes. `open`, `signal` and `close` are for those of the step's roles. */
export type Action = (typeof ACTIONS)[number];

export interface Step {
  id: string;
  part: Part;
  action: Action;
  /** Whom it speaks to. It is left out when none of them is in the deck. */
  roles: string[];
  /** Whom `{roles}` lists and `{count}` counts, where that is not `roles`. */
  listed: string[];
  line: Words;
  short: Words;
  /** Seconds. */
  wait: number;
  /** All must hold. */
  when: Condition[];
}

export const WARNING_SECONDS = [120, 60, 30, 10] as const;
export type WarningSeconds = (typeof WARNING_SECONDS)[number];

export interface GameScript {
  format: typeof SCRIPT_HEAD.format;
  version: typeof SCRIPT_HEAD.version;
  languages: Language[];
  name: Words;
  players: { min: number; max: number };
  /** Cards that nobody is dealt. */
  spare: number;
  /** Each side keeps the size that it has in the line-up. */
  fixedSides: boolean;
  /** Cards change hands in the night, so a phone cannot stand in for them. */
  swapsCards: boolean;
  moreNights: boolean;
  /** With no seconds there is no timer. */
  day: { seconds: number; warnings: WarningSeconds[] };
  /** On a quest track the first side wins by quests that succeed, and the second by those that fail. */
  sides: Side[];
  roles: Role[];
  lineUps: LineUp[];
  options: ScriptOption[];
  steps: Step[];
}

/** All that a narration may depend on. */
export interface Situation {
  players: number;
  deck: Deck;
  /** The ids of those that are on. */
  options: string[];
  night: number;
}

/** A text in this language, or else in the other. */
export const wordsIn = (words: Words, language: Language): string =>
  words[language]?.trim() || words.en?.trim() || words.ko?.trim() || "";

/** The language that a script is told in, to someone who would like `wanted`. */
export const languageOf = ({ languages }: GameScript, wanted: Language): Language =>
  languages.includes(wanted) ? wanted : (languages[0] ?? wanted);

// An id may be "constructor".
export const copiesOf = (deck: Deck, role: string): number => (Object.hasOwn(deck, role) && deck[role]) || 0;

export const newRole = (id: string, side: string): Role => ({
  ...{ id, side, name: {}, spoken: {}, spokenMany: {}, about: {}, picture: "villager" },
  ...{ min: 0, max: 1, fills: false, needs: [], inPairs: false },
});

export const newStep = (id: string): Step => ({
  ...{ id, part: "night", action: "say", roles: [], listed: [], line: {}, short: {}, wait: 1, when: [] },
});

export const checkScriptSize = (script: GameScript): Refusal | null =>
  JSON.stringify(script).length > SCRIPT_LIMITS.characters
    ? refuse("scriptTooLong", { max: SCRIPT_LIMITS.characters })
    : null;
