import { range } from "../../../core";
import type { LineUp, Role } from "../line-up";
import type { Called } from "../script";

/** One waking in a night with the device in the middle. */
export interface Call {
  who: Called;
  role: Exclude<Role, "citizen">;
  /** Which of the role's holders. The mafia wake together. */
  holder: number;
}

const ONE_OF_TWO = {
  doctor: ["firstDoctor", "secondDoctor"],
  police: ["firstPolice", "secondPolice"],
} as const;

export const calledAs = (lineUp: LineUp, role: "doctor" | "police", holder: number): Called =>
  (lineUp[role] > 1 && ONE_OF_TWO[role][holder]) || role;

/** Those who pick in a night. It reads only the line-up, so a dead role is called like a living one. */
export function callsOf(lineUp: LineUp, night: number, firstNightLook: boolean): Call[] {
  const each = (role: "doctor" | "police"): Call[] =>
    range(lineUp[role]).map((holder) => ({ who: calledAs(lineUp, role, holder), role, holder }));
  if (night === 1) return firstNightLook ? each("police") : [];
  return [{ who: "mafia", role: "mafia", holder: 0 }, ...each("doctor"), ...each("police")];
}
