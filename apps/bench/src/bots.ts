import { DEFAULT_ITERATIONS, type Report, type Simulation, simulate } from "@nightkeeper/cli/simulate";
import { STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { itemAt, sum } from "@nightkeeper/engine/core";
import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import type { Figures, Settings } from "./benchmark";
import { round, say } from "./measure";

const PUBLISHED = { ...STANDARD_INN, ruleSet: "published" };

/** The seeds are hashes of these labels. Tuning uses none of them. */
export function run({ short }: Settings): Figures {
  const play = (
    label: string,
    module: Simulation["module"],
    options: object,
    bots: Simulation["bots"],
    games: number,
  ): Report => {
    say(label);
    return simulate({
      module,
      options,
      bots,
      games: short ? 1 : games,
      seed: `bench ${label}`,
      iterations: short ? 10 : DEFAULT_ITERATIONS,
    });
  };
  const inn = (label: string, options: object, bots: Simulation["bots"], games: number): Report["seats"] =>
    play(label, "bloody-inn/digital", options, bots, games).seats;
  const hardAgainst = (level: "easy" | "normal", options: { ruleSet: string }, games: number): object => {
    const { winRate, winMargin } = itemAt(
      inn(`hard against ${level}, ${options.ruleSet}`, options, ["hard", level, level, level], games),
      0,
    );
    return { games, winRate, winMargin };
  };
  const lastNight = (level: "easy" | "hard"): object => {
    const { asPolice, asCulprit } = itemAt(
      play(
        `${level} among easy`,
        "last-night/digital",
        { ...STANDARD_MATCH, recap: false },
        [level, "easy", "easy", "easy", "easy"],
        500,
      ).seats,
      0,
    );
    return { asPolice, asCulprit };
  };

  const four = inn("four hard", PUBLISHED, ["hard", "hard", "hard", "hard"], 24);
  const { meanScore, scoreMargin } = itemAt(inn("solo", { ...PUBLISHED, length: "long" }, ["hard"], 60), 0);
  return {
    iterations: DEFAULT_ITERATIONS,
    fourHard: {
      games: 24,
      meanScore: round(sum(four.map((seat) => seat.meanScore)) / 4),
      bySeat: four.map((seat) => `${round(seat.meanScore)} ± ${round(seat.scoreMargin)}`),
    },
    solo: { games: 60, meanScore, scoreMargin },
    againstEasy: {
      published: hardAgainst("easy", PUBLISHED, 60),
      simplified: hardAgainst("easy", STANDARD_INN, 60),
    },
    againstNormal: {
      published: hardAgainst("normal", PUBLISHED, 100),
      simplified: hardAgainst("normal", STANDARD_INN, 60),
    },
    lastNight: { hard: lastNight("hard"), easy: lastNight("easy") },
  };
}
