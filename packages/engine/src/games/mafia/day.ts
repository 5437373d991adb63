import { countOf, type Seat } from "../../core";
import { die, end, MOST_QUIET_DAYS } from "./ending";
import { enter, type Town, type TownEvent, today } from "./state";

/** Whoever has more hands against them than anyone else. */
export function mostAccused(hands: readonly number[]): Seat | null {
  const most = Math.max(...hands);
  return most > 0 && countOf(hands, most) === 1 ? hands.indexOf(most) : null;
}

function endQuietDay(town: Town, events: TownEvent[]): void {
  town.quietDays++;
  enter(town, "dusk");
  if (town.quietDays >= MOST_QUIET_DAYS) end(town, { winner: "mafia", by: "quietDays" }, events);
}

export function countHands(town: Town, hands: number[], events: TownEvent[]): void {
  const accused = mostAccused(hands);
  Object.assign(today(town), { hands: [...hands], accused });
  events.push({ type: "counted", to: "all", hands: [...hands], accused });
  if (accused === null) endQuietDay(town, events);
  else enter(town, "defence");
}

export function giveVerdict(town: Town, yes: number, no: number, events: TownEvent[]): void {
  const day = today(town);
  day.verdict = { yes, no, executed: yes > no };
  events.push({ type: "judged", to: "all", ...day.verdict });
  if (day.verdict.executed && day.accused !== null) {
    enter(town, "dusk");
    die(town, day.accused, "executed", events);
  } else endQuietDay(town, events);
}
