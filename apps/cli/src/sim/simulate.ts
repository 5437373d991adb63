import { createHash } from "node:crypto";
import { BOTS, decide, LEVELS, type SimulationSetup } from "@nightkeeper/bots";
import { createRandom, itemAt, playOut, range, sum } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";

export const BOT_NAMES = ["random", ...LEVELS] as const;
export const DEFAULT_ITERATIONS = 300;

export interface Simulation {
  module: DigitalId;
  options: unknown;
  /** One for each seat. */
  bots: (typeof BOT_NAMES)[number][];
  games: number;
  seed: string;
  iterations: number;
}

interface RoleRecord {
  cases: number;
  winRate: number;
}

export interface Report {
  games: number;
  finished: number;
  rotated: boolean;
  /** In the order of `bots`. A margin is half of a 95% confidence interval. */
  seats: {
    bot: string;
    meanScore: number;
    scoreMargin: number;
    winRate: number;
    winMargin: number;
    /** One for each of the game's roles, as in `asPolice`. */
    [role: `as${string}`]: RoleRecord | undefined;
  }[];
  /** Of the game's first role, as in `policeWinRate`. */
  [role: `${string}WinRate`]: number | undefined;
}

export const roleKey = (role: string): `as${string}` => `as${role.charAt(0).toUpperCase()}${role.slice(1)}`;

export const seedFor = (...parts: (string | number)[]): string =>
  createHash("sha256").update(parts.join(" ")).digest("hex").slice(0, 32);
const round = (value: number): number => Number(value.toFixed(4));
const mean = (values: number[]): number => round(sum(values) / Math.max(1, values.length));

export function margin(values: number[]): number {
  const centre = mean(values);
  return round(
    1.96 *
      Math.sqrt(
        sum(values.map((value) => (value - centre) ** 2)) /
          Math.max(1, values.length - 1) /
          Math.max(1, values.length),
      ),
  );
}

/** The last state of a game in which the bots sit `shift` seats along. */
function playGame(
  { module, options, bots, seed, iterations }: Simulation,
  game: number,
  shift: number,
): unknown {
  const { rules } = DIGITAL[module];
  const state = rules.setup(options, bots.length, seedFor(seed, game));
  const random = createRandom(seedFor(seed, game, "bots"));
  let turn = 0;
  playOut(rules, state, (view, seat) => {
    const level = itemAt(bots, (seat + shift) % bots.length);
    if (level === "random") return rules.randomMove(view, seat, random);
    return (
      decide({ module, level, seat, view, seed: seedFor(seed, game, turn++), budget: { iterations } })
        ?.move ?? null
    );
  });
  return state;
}

interface Tally {
  bot: string;
  scores: number[];
  wins: number[];
  roles: { role: string; won: boolean }[];
}

function recordIn(role: string, tallies: Tally[]): RoleRecord {
  const results = tallies.flatMap(({ roles }) => roles).filter((each) => each.role === role);
  return { cases: results.length, winRate: mean(results.map(({ won }) => Number(won))) };
}

export function simulate(simulation: Simulation, onProgress?: (played: number) => void): Report {
  const { module, bots, games } = simulation;
  const { rules, history } = DIGITAL[module];
  const { roles }: SimulationSetup = BOTS[module].simulation;
  const rotated = new Set(bots).size > 1;
  const tallies = bots.map((bot): Tally => ({ bot, scores: [], wins: [], roles: [] }));
  let finished = 0;
  for (const game of range(games)) {
    const shift = rotated ? game : 0;
    const state = playGame(simulation, game, shift);
    const result = rules.result(state);
    if (!result) continue;
    finished++;
    const tallyOf = (seat: number): Tally => itemAt(tallies, (seat + shift) % bots.length);
    const winners = result.standings.filter(({ place }) => place === 1).length;
    for (const { seat, place, score } of result.standings) {
      tallyOf(seat).scores.push(score);
      tallyOf(seat).wins.push(place === 1 && !history.summarize(state, seat).lost ? 1 / winners : 0);
    }
    for (const { seat, ...outcome } of roles?.results(state) ?? []) tallyOf(seat).roles.push(outcome);
    onProgress?.(game + 1);
  }
  const names = roles?.names ?? [];
  const seats = tallies.map((tally) => ({
    bot: tally.bot,
    meanScore: mean(tally.scores),
    scoreMargin: margin(tally.scores),
    winRate: mean(tally.wins),
    winMargin: margin(tally.wins),
    ...Object.fromEntries(names.map((role) => [roleKey(role), recordIn(role, [tally])])),
  }));
  const balance = names.slice(0, 1).map((role) => [`${role}WinRate`, recordIn(role, tallies).winRate]);
  return { games, finished, rotated, seats, ...Object.fromEntries(balance) };
}
