import type { Seat } from "@nightkeeper/engine/core";
import { chance } from "../bot";
import { claimantsIn } from "./beliefs";
import type { Mind } from "./mind";

function victimFor({ view, own, level, choose, suspicionOf }: Mind): Seat {
  const picks = own.nights.at(-1)?.picks ?? [];
  const [agreed] = own.partners.flatMap((partner) => picks[partner] ?? []);
  if (agreed !== undefined && agreed !== own.seat) return agreed;
  // A doctor will be at the door of whoever claims to be the police, and last night may have shown it.
  const guarded = level !== "easy" && view.days.at(-1)?.victim === null ? own.nights.at(-2)?.target : null;
  const police = claimantsIn(view);
  return choose((seat) => (seat === guarded ? -1 : Number(police.includes(seat)) - suspicionOf(seat)));
}

function patientFor({ view, own, random, choose, suspicionOf, strangers }: Mind): Seat {
  const claimants = claimantsIn(view);
  // A claim that nobody contests is believed, unless it is plainly false.
  const doubt = claimants.length === 1 ? 0.9 : 0.5;
  const police = claimants.filter((seat) => strangers.includes(seat) && suspicionOf(seat) < doubt);
  if (police.length > 0) return choose((seat) => -suspicionOf(seat), police);
  if (own.maySaveSelf && chance(random, 1 / 3)) return own.seat;
  return choose((seat) => -suspicionOf(seat));
}

export function pickAtNight(mind: Mind): Seat {
  const { own, choose, suspicionOf } = mind;
  if (own.role === "mafia") return victimFor(mind);
  if (own.role === "doctor") return patientFor(mind);
  // Nothing is learnt by looking at someone twice.
  return choose((seat) => (own.findings.some((each) => each.seat === seat) ? -1 : suspicionOf(seat)));
}
