import { countOf, type Honour, honour, type Seat } from "../../core";
import { seatsThatPlayed } from "./points";
import { type Accusation, AWARDS, type Verdict } from "./verdict";

export type LastNightHonour = "liar" | "detective" | "mastermind" | "honest" | "favourite" | "scapegoat";

interface Played {
  closedCases: readonly {
    police: Seat;
    culprit: Seat;
    seated: readonly Seat[];
    verdict: Verdict;
    accusation: Accusation | null;
    awarded: readonly Seat[];
  }[];
  /** By seat. A table with real cards knows nothing of what was said. */
  honesty?: { lies: number; truths: number }[] | null;
}

/** Those that somebody earned, the most telling first. */
export function honoursOf({ closedCases, honesty }: Played): Honour<LastNightHonour>[] {
  const seats = seatsThatPlayed(closedCases);
  const cases = (test: (closed: Played["closedCases"][number]) => boolean): number =>
    closedCases.filter(test).length;
  const gifts = closedCases.flatMap(({ awarded, verdict }) => awarded.slice(AWARDS[verdict].draws));
  return [
    ...honour("liar", seats, (seat) => honesty?.[seat]?.lies ?? 0),
    ...honour("detective", seats, (seat) =>
      cases(({ police, verdict }) => police === seat && verdict === "solved"),
    ),
    ...honour("mastermind", seats, (seat) =>
      cases(({ culprit, verdict }) => culprit === seat && AWARDS[verdict].winner === "culprit"),
    ),
    ...honour("honest", seats, (seat) => (honesty?.[seat]?.lies === 0 ? honesty[seat].truths : 0)),
    ...honour("favourite", seats, (seat) => countOf(gifts, seat)),
    ...honour("scapegoat", seats, (seat) =>
      cases(({ accusation, culprit }) => accusation?.suspect === seat && culprit !== seat),
    ),
  ];
}
