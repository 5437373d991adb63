import { AWARDS, type Count, type Verdict } from "@nightkeeper/engine/last-night";
import type { Beat } from "@/features/stage/useStaging";

// Each list is made from public facts alone, so every device takes as long.

export const COUNT_STEP_MS = 350;

/** The pile turns, the count goes round, and it stops. */
export const countBeats = ({ path, marked }: Count): Beat[] => [
  { afterMs: 600, sound: "turn" },
  { afterMs: 800, sound: "tick" },
  { afterMs: 300 + path.length * COUNT_STEP_MS, ...(marked !== null && { sound: "clash" }) },
];

const PAUSE: Beat = { afterMs: 0, sound: "suspense" };

/** The pause, the role turns, and why. */
export const ELIMINATION_BEATS: Beat[] = [PAUSE, { afterMs: 1400, sound: "toll" }, { afterMs: 600 }];

/** The pause, the role turns, the missing evidence turns, and why. */
export const verdictBeats = (verdict: Verdict): Beat[] => [
  PAUSE,
  { afterMs: 1600, sound: "turn" },
  { afterMs: 1400, sound: "turn" },
  { afterMs: 1000, sound: AWARDS[verdict].winner === "police" ? "triumph" : "menace" },
];

/** With real cards the room has had its pause, and has seen them turned. */
export const afterRealCards = (beats: Beat[]): Beat[] =>
  beats.map((beat, index) => (index === 0 ? { afterMs: 0 } : { ...beat, afterMs: beat.afterMs / 3 }));

/** Time to read a scene, before the table comes back into view. */
export const LINGER: Beat = { afterMs: 2500 };
