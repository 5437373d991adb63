import { simulate } from "@nightkeeper/cli/simulate";
import { range } from "@nightkeeper/engine/core";
import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import type { Figures, Settings } from "./benchmark";
import { round, say } from "./measure";

const VARIANTS = {
  standard: {},
  accuseAfterReveal: { accuseAfterReveal: true },
  threeRounds: { roundLimit: 3 },
};

/** The percentage of Last Night's cases that the police wins among hard bots, by option and player count. */
export function run({ short }: Settings): Figures {
  const policeWins = (variant: object, players: number): number => {
    const options = { ...STANDARD_MATCH, recap: false, ...variant };
    const report = simulate({
      module: "last-night/digital",
      options,
      bots: range(players).map(() => "hard"),
      games: short ? 2 : 200,
      seed: "bench balance",
      iterations: 1,
    });
    return round((report.policeWinRate ?? 0) * 100);
  };
  return Object.fromEntries(
    Object.entries(VARIANTS).map(([name, variant]) => {
      say(name);
      return [
        name,
        Object.fromEntries(range(4, 3).map((players) => [players, policeWins(variant, players)])),
      ];
    }),
  );
}
