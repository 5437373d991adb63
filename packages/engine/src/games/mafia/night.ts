import { countOf, pick, type Refusal, type Seat } from "../../core";
import { die } from "./ending";
import { refuse } from "./refusals";
import { enter, livingIn, type Night, seatsWith, type Town, type TownEvent, tonight } from "./state";

export function beginNight(town: Town): void {
  town.nights.push({ picks: town.roles.map(() => null), target: null });
  enter(town, "night");
}

/** Picking oneself uses the save up, attacked or not. Nobody is attacked on the first night, so that one is free. */
export function maySaveSelf({ options, nights, days }: Town, doctor: Seat): boolean {
  if (options.selfSave !== "once") return options.selfSave === "always";
  return !nights.slice(1, days.length).some(({ picks }) => picks[doctor] === doctor);
}

export function checkPick(town: Town, seat: Seat, target: Seat): Refusal | null {
  if (!livingIn(town).includes(target)) return refuse("notAlive");
  if (town.nights.length === 1) return null;
  const savesSelf = town.roles[seat] === "doctor" && target === seat && !maySaveSelf(town, seat);
  const mafia = seatsWith(town, "mafia").filter((each) => livingIn(town).includes(each));
  // It could only be a slip in the dark, and would end the game.
  const killsLast = town.roles[seat] === "mafia" && mafia.length === 1 && mafia[0] === target;
  // Its words name no role, as a neighbour might read them.
  return savesSelf || killsLast ? refuse("pickAnother") : null;
}

const picksBy = (seats: Seat[], { picks }: Night): Seat[] => seats.flatMap((seat) => picks[seat] ?? []);

/** The mafia go for the pick that most of them made, and a tie is drawn. If none picked, nobody dies. */
export function closePicks(town: Town): void {
  const night = tonight(town);
  const picks = town.nights.length > 1 ? picksBy(seatsWith(town, "mafia"), night) : [];
  const most = Math.max(...picks.map((each) => countOf(picks, each)));
  const level = [...new Set(picks)].filter((each) => countOf(picks, each) === most);
  night.target = level.length > 0 ? pick(town.random, level) : null;
}

export function beginDay(town: Town, events: TownEvent[]): void {
  const night = tonight(town);
  const saved = picksBy(seatsWith(town, "doctor"), night).some((seat) => seat === night.target);
  const victim = saved ? null : night.target;
  town.days.push({
    victim,
    statements: [],
    ballots: [],
    answers: [],
    hands: null,
    accused: null,
    verdict: null,
  });
  enter(town, "talk");
  events.push({ type: "morning", to: "all", victim });
  if (victim !== null) die(town, victim, "killed", events);
}
