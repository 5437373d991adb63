import type { InnBoard } from "@nightkeeper/engine/bloody-inn";
import tuned from "./weights.json" with { type: "json" };

/** The figures in the rules of thumb. `scripts/tune.ts` finds them by self-play. */
export type Weights = typeof tuned.together;

export const weightsFor = ({ rules }: InnBoard): Weights =>
  rules.corpseLosesGame ? tuned.alone : tuned.together;
