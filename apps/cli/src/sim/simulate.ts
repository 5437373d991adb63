import { createHash } from "node:crypto";
import { decide, LEVELS } from "@nightkeeper/bots";
import { createRandom, itemAt, type MatchResult, playOut, range, sum } from "@nightkeeper/engine/core";
import { AWARDS, type LastNightResult } from "@nightkeeper/engine/last-night";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";

export const BOT_NAMES = ["random", ...LEVELS] as const;
export const DEFAULT_ITERATIONS = 300;

export interface Simulation {
  module: DigitalId;
  options: object;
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
    asPolice?: RoleRecord;
    asCulprit?: RoleRecord;
  }[];
  policeWinRate?: number;
}

const seedFor = (...parts: (string | number)[]): string =>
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

/** The result, and the seat that each bot sat in. */
function playGame(
  { module, options, bots, seed, iterations }: Simulation,
  game: number,
  shift: number,
): MatchResult | null {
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
  return rules.result(state);
}

export function simulate(simulation: Simulation, onProgress?: (played: number) => void): Report {
  const { bots, games } = simulation;
  const rotated = new Set(bots).size > 1;
  const tallies = bots.map((bot) => ({
    bot,
    scores: [] as number[],
    wins: [] as number[],
    police: [] as number[],
    culprit: [] as number[],
  }));
  let finished = 0;
  for (const game of range(games)) {
    const shift = rotated ? game : 0;
    const result: (MatchResult & Partial<Pick<LastNightResult, "cases">> & { caught?: boolean }) | null =
      playGame(simulation, game, shift);
    if (!result) continue;
    finished++;
    const tallyOf = (seat: number): (typeof tallies)[number] => itemAt(tallies, (seat + shift) % bots.length);
    const winners = result.standings.filter(({ place }) => place === 1).length;
    for (const { seat, place, score } of result.standings) {
      tallyOf(seat).scores.push(score);
      tallyOf(seat).wins.push(place === 1 && !result.caught ? 1 / winners : 0);
    }
    for (const { police, culprit, verdict } of result.cases ?? []) {
      const solved = Number(AWARDS[verdict].winner === "police");
      tallyOf(police).police.push(solved);
      tallyOf(culprit).culprit.push(1 - solved);
    }
    onProgress?.(game + 1);
  }
  const cases = tallies.flatMap(({ police }) => police);
  const recordOf = (wins: number[]): RoleRecord => ({ cases: wins.length, winRate: mean(wins) });
  const seats = tallies.map(({ bot, scores, wins, police, culprit }) => ({
    bot,
    meanScore: mean(scores),
    scoreMargin: margin(scores),
    winRate: mean(wins),
    winMargin: margin(wins),
    ...(cases.length > 0 && { asPolice: recordOf(police), asCulprit: recordOf(culprit) }),
  }));
  return { games, finished, rotated, seats, ...(cases.length > 0 && { policeWinRate: mean(cases) }) };
}
