import type { Seat } from "../../core";

export interface Accusation {
  suspect: Seat;
  evidence: number;
}

export interface Award {
  winner: "police" | "culprit";
  draws: number;
  /** Who may be given one more card, besides the witnesses. */
  giftAlsoTo: "nobody" | "police" | null;
}

const POLICE_WINS: Award = { winner: "police", draws: 1, giftAlsoTo: "nobody" };
const CULPRIT_ESCAPES: Award = { winner: "culprit", draws: 1, giftAlsoTo: "police" };

export const AWARDS = {
  solved: POLICE_WINS,
  turnedIn: POLICE_WINS,
  wrongEvidence: CULPRIT_ESCAPES,
  wrongSuspect: CULPRIT_ESCAPES,
  bothWrong: CULPRIT_ESCAPES,
  noWitnessLeft: { winner: "culprit", draws: 2, giftAlsoTo: null },
} as const satisfies Record<string, Award>;

export type Verdict = keyof typeof AWARDS;

export function judge(accusation: Accusation, culprit: Seat, missingEvidence: number): Verdict {
  const rightEvidence = accusation.evidence === missingEvidence;
  if (accusation.suspect === culprit) return rightEvidence ? "solved" : "wrongEvidence";
  return rightEvidence ? "wrongSuspect" : "bothWrong";
}

/** Who may be given the second card; null stands for nobody. Eliminated witnesses count. */
export function giftChoices(
  verdict: Verdict,
  seated: readonly Seat[],
  police: Seat,
  culprit: Seat,
): (Seat | null)[] {
  const witnesses = seated.filter((seat) => seat !== police && seat !== culprit);
  const { giftAlsoTo } = AWARDS[verdict];
  if (giftAlsoTo === null) return witnesses;
  return [...witnesses, giftAlsoTo === "police" ? police : null];
}
