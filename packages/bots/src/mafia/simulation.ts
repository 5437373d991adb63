import {
  type Mafia,
  MOST_MAFIA,
  MOST_OF_A_KIND,
  SELF_SAVES,
  SIDES,
  sideOf,
  USUAL_TOWN,
} from "@nightkeeper/engine/mafia";
import type { SimulationSetup } from "../simulation";

export const simulation: SimulationSetup<Mafia> = {
  flags: {
    mafia: ["N", "How many mafia (default: the usual number for the players)"],
    police: ["N", "How many police (default 1)"],
    doctors: ["N", "How many doctors (default 1)"],
    "self-save": ["WHEN", "always, once (default) or never"],
  },
  houseRules: ["revealDead", "firstNightLook"],
  options: (flags) => ({
    ...USUAL_TOWN,
    nightSeconds: 25,
    mafia: flags.wholeNumber("mafia", 1, MOST_MAFIA) ?? USUAL_TOWN.mafia,
    police: flags.wholeNumber("police", 0, MOST_OF_A_KIND) ?? USUAL_TOWN.police,
    doctors: flags.wholeNumber("doctors", 0, MOST_OF_A_KIND) ?? USUAL_TOWN.doctors,
    selfSave: flags.oneOf("self-save", SELF_SAVES) ?? USUAL_TOWN.selfSave,
    ...flags.houseRules,
  }),
  roles: {
    names: SIDES.toReversed(),
    contests: "games",
    results: ({ roles, ending }) =>
      roles.map((role, seat) => ({ seat, role: sideOf(role), won: sideOf(role) === ending?.winner })),
  },
};
