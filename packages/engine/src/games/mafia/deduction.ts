import { range, type Seat } from "../../core";
import { mafiaHaveWon } from "./line-up";
import type { TownView } from "./view";

function groupsOf(size: number, seats: Seat[]): Seat[][] {
  if (size === 0) return [[]];
  return seats.flatMap((seat, index) =>
    groupsOf(size - 1, seats.slice(index + 1)).map((rest) => [seat, ...rest]),
  );
}

function goesOn(mafia: Seat[], living: Seat[]): boolean {
  const alive = mafia.filter((seat) => living.includes(seat)).length;
  return alive > 0 && !mafiaHaveWon(alive, living.length);
}

/** Every group that could be the mafia, for all that this viewer knows for certain. Twelve seats have 792 at most. */
export function possibleMafias({ own, seats, lineUp, living, deaths, story }: TownView): Seat[][] {
  if (story) return [range(seats).filter((seat) => story.roles[seat] === "mafia")];
  if (own?.role === "mafia") return [[own.seat, ...own.partners]];
  const known = [
    ...(own ? [{ seat: own.seat, isMafia: false }, ...own.findings] : []),
    ...deaths.flatMap(({ seat, role }) => (role ? { seat, isMafia: role === "mafia" } : [])),
  ];
  return groupsOf(lineUp.mafia, range(seats)).filter(
    (group) => goesOn(group, living) && known.every(({ seat, isMafia }) => group.includes(seat) === isMafia),
  );
}

/** Whether the table learns something from the game going on with only these alive. */
export function couldHaveEnded(before: TownView, living: Seat[]): boolean {
  return possibleMafias(before).some((group) => !goesOn(group, living));
}
