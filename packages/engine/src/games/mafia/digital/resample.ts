import { clone, fork, itemAt, pick, type Random, range, type Seat, shuffle, without } from "../../../core";
import { possibleMafias } from "../deduction";
import { cardsOf, type Role } from "../line-up";
import type { DigitalTown, DigitalView } from "./state";

function rolesFor(view: DigitalView, random: Random): Role[] {
  const { own, deaths, seats, lineUp } = view;
  const known = new Map<Seat, Role>(pick(random, possibleMafias(view)).map((seat) => [seat, "mafia"]));
  for (const { seat, role } of [...deaths, ...(own ? [own] : [])]) if (role) known.set(seat, role);
  const rest = shuffle(random, without(cardsOf(lineUp), [...known.values()]) ?? []);
  let dealt = 0;
  return range(seats).map((seat) => known.get(seat) ?? itemAt(rest, dealt++));
}

/** Picks and votes that the viewer has not seen are taken as not made. */
export function resample(seen: DigitalView, random: Random): DigitalTown {
  const view = clone(seen);
  const { options, step, moment, quietDays, done, days, own, story, seats } = view;
  const nights = range(view.round).map((index) => ({
    picks: own?.nights[index]?.picks ?? range(seats).map(() => null),
    target: own?.nights[index]?.target ?? days[index]?.victim ?? null,
  }));
  return {
    ...{ options, step, moment, quietDays, done, days },
    random: fork(random),
    roles: story?.roles ?? rolesFor(view, random),
    nights: story?.nights ?? nights,
    deaths: view.deaths.map(({ seat, how, day }) => ({ seat, how, day })),
    ending: story && { winner: story.winner, by: story.by },
  };
}
