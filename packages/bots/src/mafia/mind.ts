import type { Random, Seat } from "@nightkeeper/engine/core";
import type { DigitalView, Secrets } from "@nightkeeper/engine/mafia";
import { best, unit } from "../bot";
import type { Level } from "../levels";
import { suspicionsOf } from "./beliefs";

/** How much chance is added to each judgement. */
const WHIM: Record<Level, number> = { easy: 0.45, normal: 0.12, hard: 0.04 };

/** What a bot has to go on. */
export interface Mind {
  view: DigitalView;
  own: Secrets;
  level: Level;
  random: Random;
  /** The living who are not known to be on its side. */
  strangers: Seat[];
  /** Its own belief. One of the mafia thinks as a citizen in its seat would, so that it can vote like one. */
  suspicionOf(seat: Seat): number;
  /** The stranger who scores highest, give or take a whim. */
  choose(scoreOf: (seat: Seat) => number, among?: Seat[]): Seat;
}

export function mindOf(view: DigitalView, own: Secrets, level: Level, random: Random): Mind {
  const strangers = view.living.filter((seat) => seat !== own.seat && !own.partners.includes(seat));
  const pose: Secrets = { ...own, role: "citizen", partners: [] };
  let suspicions: number[] | undefined;
  return {
    ...{ view, own, level, random, strangers },
    suspicionOf(seat) {
      suspicions ??= suspicionsOf(own.role === "mafia" ? { ...view, own: pose } : view, level);
      return suspicions[seat] ?? 0;
    },
    choose: (scoreOf, among = strangers) => best(among, (seat) => scoreOf(seat) + unit(random) * WHIM[level]),
  };
}
