import { type Refusal, range } from "../../core";
import { refuse } from "./refusals";

export const PLAYERS = { min: 5, max: 12 } as const;

export const ROLES = ["mafia", "police", "doctor", "citizen"] as const;
export type Role = (typeof ROLES)[number];

export const SIDES = ["citizens", "mafia"] as const;
export type Side = (typeof SIDES)[number];

export const sideOf = (role: Role): Side => (role === "mafia" ? "mafia" : "citizens");

/** More would have won at any table. */
export const MOST_MAFIA = 5;
/** Of the police, and of doctors. One device calls each of them by itself. */
export const MOST_OF_A_KIND = 2;

export const SELF_SAVES = ["always", "once", "never"] as const;
export const TALK_SECONDS = { min: 30, max: 600 } as const;
export const NIGHT_SECONDS = { min: 5, max: 90 } as const;

/** What is set for a match, whichever way it is played. */
export type TownOptions = {
  /** The usual number follows the number of players. */
  mafia: "usual" | number;
  police: number;
  doctors: number;
  selfSave: (typeof SELF_SAVES)[number];
  revealDead: boolean;
  firstNightLook: boolean;
  talkSeconds: number;
};

export const USUAL_LINE_UP = { mafia: "usual", police: 1, doctors: 1 } as const;

export const USUAL_TOWN: TownOptions = {
  ...USUAL_LINE_UP,
  selfSave: "once",
  revealDead: false,
  firstNightLook: false,
  talkSeconds: 180,
};

export type LineUp = Record<Role, number>;
type Counts = Pick<TownOptions, keyof typeof USUAL_LINE_UP>;

export const usualMafia = (players: number): number => (players <= 6 ? 1 : players <= 8 ? 2 : 3);

export function lineUpOf({ mafia: wanted, police, doctors }: Counts, players: number): LineUp {
  const mafia = wanted === "usual" ? usualMafia(players) : wanted;
  return { mafia, police, doctor: doctors, citizen: players - mafia - police - doctors };
}

export const mafiaHaveWon = (mafia: number, living: number): boolean => mafia >= living - mafia;

export function checkLineUp(options: Counts, players: number): Refusal | null {
  const { mafia, citizen } = lineUpOf(options, players);
  if (mafiaHaveWon(mafia, players))
    return refuse("alreadyWon", { mafia, players, max: Math.floor((players - 1) / 2) });
  return citizen < 0 ? refuse("tooManyRoles", { roles: players - citizen, players }) : null;
}

export const cardsOf = (lineUp: LineUp): Role[] =>
  ROLES.flatMap((role) => range(lineUp[role]).map(() => role));
