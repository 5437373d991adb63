import { countOf, type Honour, honour, range, type Seat, sum } from "../../core";
import type { Story } from "./state";
import { findingsOf } from "./view";

export type HonourKind = "saves" | "finds" | "votes" | "hunches";

/** The most telling first. */
export function honoursOf({ roles, nights, days, firstNightLook }: Story): Honour<HonourKind>[] {
  const seats = range(roles.length);
  const isMafia = (seat: Seat | null | undefined): boolean => roles[seat ?? -1] === "mafia";
  const saves = (seat: Seat): number =>
    nights.filter(({ picks, target }) => target !== null && picks[seat] === target).length;
  const finds = (seat: Seat): number =>
    new Set(
      findingsOf(roles, nights, seat, firstNightLook).flatMap((each) => (each.isMafia ? each.seat : [])),
    ).size;
  const votes = (seat: Seat): number =>
    sum(
      days.map(({ ballots }) => ballots.filter((each) => each.seat === seat && isMafia(each.suspect)).length),
    );
  const hunches = (seat: Seat): number =>
    countOf(
      nights.map(({ picks }) => isMafia(picks[seat])),
      true,
    );
  return [
    ...honour("saves", seats, (seat) => (roles[seat] === "doctor" ? saves(seat) : 0)),
    ...honour("finds", seats, (seat) => (roles[seat] === "police" ? finds(seat) : 0)),
    ...honour("votes", seats, (seat) => (isMafia(seat) ? 0 : votes(seat))),
    ...honour("hunches", seats, (seat) => (roles[seat] === "citizen" ? hunches(seat) : 0)),
  ];
}
