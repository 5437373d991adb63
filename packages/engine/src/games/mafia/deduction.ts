import { range, type Seat } from "../../core";
import { mafiaHaveWon } from "./line-up";
import type { TownView } from "./view";

function groupsOf(size: number, seats: Seat[]): Seat[][] {
  if (size === 0) return [[]];
  return seats.flatMap((seat, index) =>
    groupsOf(size - 1, seats.slice(index + 1)).map((rest) => [seat, ...rest]),
  );
}

/** Every group that could be the mafia, for all that this viewer knows for certain. Twelve seats have 792 at most. */
export function possibleMafias({ own, seats, lineUp, living, deaths, story }: TownView): Seat[][] {
  if (story) return [range(seats).filter((seat) => story.roles[seat] === "mafia")];
  if (own?.role === "mafia") return [[own.seat, ...own.partners]];
  const known = [
    ...(own ? [{ seat: own.seat, isMafia: false }, ...own.findings] : []),
    ...deaths.flatMap(({ seat, role }) => (role ? { seat, isMafia: role === "mafia" } : [])),
  ];
  return groupsOf(lineUp.mafia, range(seats)).filter((group) => {
    const alive = group.filter((seat) => living.includes(seat)).length;
    const goesOn = alive > 0 && !mafiaHaveWon(alive, living.length);
    return goesOn && known.every(({ seat, isMafia }) => group.includes(seat) === isMafia);
  });
}
