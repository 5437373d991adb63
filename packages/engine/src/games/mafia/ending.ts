import { clone, type MatchResult, range, type Seat } from "../../core";
import { mafiaHaveWon, sideOf } from "./line-up";
import { type Death, type Ending, enter, livingIn, type Story, type Town, type TownEvent } from "./state";

/** A town that lets so many days in a row end with nobody dead has lost. */
export const MOST_QUIET_DAYS = 3;

export function storyOf({ roles, nights, days, deaths, options }: Town, ending: Ending): Story {
  return clone({ roles, nights, days, deaths, ...ending, firstNightLook: options.firstNightLook });
}

export function end(town: Town, ending: Ending, events: TownEvent[]): void {
  town.ending = ending;
  enter(town, "over");
  events.push({ type: "ended", to: "all", story: storyOf(town, ending) });
}

/** Takes a player out, and ends the match if that decides it. */
export function die(town: Town, seat: Seat, how: Death["how"], events: TownEvent[]): void {
  town.deaths.push({ seat, how, day: town.days.length });
  town.quietDays = 0;
  const living = livingIn(town);
  const mafia = living.filter((each) => town.roles[each] === "mafia").length;
  if (mafia === 0) end(town, { winner: "citizens", by: how }, events);
  else if (mafiaHaveWon(mafia, living.length)) end(town, { winner: "mafia", by: how }, events);
}

/** A side wins together, its dead too. */
export function resultOf({ roles, ending }: Town): MatchResult | null {
  if (!ending) return null;
  if (!ending.winner) return { standings: [], decidedBy: "shared", stoppedEarly: true };
  const won = roles.map((role) => sideOf(role) === ending.winner);
  const lastPlace = won.filter(Boolean).length + 1;
  const standings = range(roles.length)
    .map((seat) => ({ seat, place: won[seat] ? 1 : lastPlace, score: Number(won[seat]) }))
    .sort((a, b) => a.place - b.place);
  return { standings, decidedBy: ending.by === "quietDays" ? "quietDays" : "score", stoppedEarly: false };
}
