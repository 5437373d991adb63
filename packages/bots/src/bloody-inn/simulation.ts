import {
  type BloodyInn,
  HAS_LENGTHS,
  LENGTHS,
  RULE_SETS,
  STANDARD_INN,
} from "@nightkeeper/engine/bloody-inn";
import type { SimulationSetup } from "../simulation";

export const simulation: SimulationSetup<BloodyInn> = {
  flags: {
    rules: ["NAME", "simplified (default) or published"],
    length: ["NAME", "short or long. The simplified rules have one length"],
  },
  houseRules: ["unlimitedWealth", "lodgeInRoomOrder"],
  options(flags) {
    const length = flags.oneOf("length", LENGTHS) ?? "short";
    const ruleSet = flags.oneOf("rules", RULE_SETS) ?? STANDARD_INN.ruleSet;
    if (length === "long" && !HAS_LENGTHS[ruleSet])
      flags.refuse("The simplified rules have no long game. Add --rules published.");
    return { ...STANDARD_INN, ruleSet, length, ...flags.houseRules };
  },
};
