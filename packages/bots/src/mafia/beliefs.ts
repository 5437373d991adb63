import { range, type Seat, sum } from "@nightkeeper/engine/core";
import { policeClaims, possibleMafias, type Statement, type TownView } from "@nightkeeper/engine/mafia";
import type { Level } from "../levels";

/** How likely each deed is, against its ordinary opposite. They are judgement, and not fitted to anyone's play. */
const ODDS = {
  mafiaKillTheirOwn: 0.01,
  citizenLies: 0.02,
  mafiaClaimsPolice: 0.2,
  mafiaNamesPartner: 0.1,
  mafiaVotesForPartner: 0.5,
  mafiaExecutesPartner: 0.7,
  mafiaSparesCitizen: 0.8,
};

export const claimantsIn = (view: TownView): Seat[] => [
  ...new Set(policeClaims(view).map(({ seat }) => seat)),
];

function oddsOfClaims(view: TownView, claims: Statement[], mafia: Seat[]): number {
  const { own, lineUp, deaths } = view;
  const claimants = [...new Set(claims.map(({ seat }) => seat))];
  const shown = deaths.flatMap(({ seat, role }) => (role === "police" ? seat : []));
  const police = new Set([...claimants, ...shown, ...(own?.role === "police" ? [own.seat] : [])]);
  const honest = [...police].filter((seat) => !mafia.includes(seat));
  let odds = ODDS.citizenLies ** Math.max(0, honest.length - lineUp.police);
  for (const claimant of claimants) {
    const said = claims.filter(({ seat }) => seat === claimant);
    const isFalse = said.some(({ kind, about }) => mafia.includes(about) !== (kind === "foundMafia"));
    const namesPartner = said.some(({ kind, about }) => kind === "foundMafia" && mafia.includes(about));
    if (mafia.includes(claimant))
      odds *= ODDS.mafiaClaimsPolice * (namesPartner ? ODDS.mafiaNamesPartner : 1);
    else if (isFalse) odds *= ODDS.citizenLies;
  }
  return odds;
}

function oddsOfVotes({ days }: TownView, mafia: Seat[]): number {
  let odds = 1;
  for (const { ballots, answers, accused } of days) {
    for (const { seat, suspect } of ballots)
      if (mafia.includes(seat) && mafia.includes(suspect ?? -1)) odds *= ODDS.mafiaVotesForPartner;
    const isPartner = mafia.includes(accused ?? -1);
    for (const { seat, execute } of answers)
      if (mafia.includes(seat) && execute === isPartner)
        odds *= isPartner ? ODDS.mafiaExecutesPartner : ODDS.mafiaSparesCitizen;
  }
  return odds;
}

/** By seat, the chance of being mafia, from this view alone. An easy bot hears the claims, and forgets the votes. */
export function suspicionsOf(view: TownView, level: Level): number[] {
  const claims = policeClaims(view);
  const groups = possibleMafias(view).map((mafia) => {
    const killed = view.deaths.filter(({ seat, how }) => how === "killed" && mafia.includes(seat)).length;
    const votes = level === "easy" ? 1 : oddsOfVotes(view, mafia);
    return { mafia, odds: ODDS.mafiaKillTheirOwn ** killed * oddsOfClaims(view, claims, mafia) * votes };
  });
  const oddsOf = (some: typeof groups): number => sum(some.map(({ odds }) => odds));
  const total = oddsOf(groups);
  return range(view.seats).map((seat) => oddsOf(groups.filter(({ mafia }) => mafia.includes(seat))) / total);
}
