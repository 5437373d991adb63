import { AWARDS, type LastNight, MAX_ROUND_LIMIT, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import type { SimulationSetup } from "../simulation";

export const simulation: SimulationSetup<LastNight> = {
  flags: {
    length: ["NAME", "short or long (default)"],
    "round-limit": ["N", "The round in which the police must accuse"],
  },
  houseRules: ["accuseAfterReveal", "everyCardWorthOne"],
  options: (flags) => ({
    ...STANDARD_MATCH,
    recap: false,
    shortMatch: flags.oneOf("length", ["short", "long"]) === "short",
    roundLimit: flags.wholeNumber("round-limit", 1, MAX_ROUND_LIMIT) ?? "standard",
    ...flags.houseRules,
  }),
  roles: {
    names: ["police", "culprit"],
    contests: "cases",
    results: ({ closedCases }) =>
      closedCases.flatMap(({ police, culprit, verdict }) => [
        { seat: police, role: "police", won: AWARDS[verdict].winner === "police" },
        { seat: culprit, role: "culprit", won: AWARDS[verdict].winner === "culprit" },
      ]),
  },
};
