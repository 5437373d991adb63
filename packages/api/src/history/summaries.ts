import type { InnResult, InnView, LedgerView } from "@nightkeeper/engine/bloody-inn";
import { itemAt, type MatchResult, type Seat } from "@nightkeeper/engine/core";
import { AWARDS, type CompanionView, type DigitalView } from "@nightkeeper/engine/last-night";
import type { ModuleId } from "@nightkeeper/engine/registry";
import type { PlayerRecord } from "./record";

export type Summary = Pick<PlayerRecord, "first" | "facts" | "details"> & { lost?: boolean };

function lastNight({ closedCases, players }: CompanionView | DigitalView, seat: Seat): Summary {
  const cases: (CompanionView | DigitalView)["closedCases"][number][] = closedCases;
  const [police, culprit] = [
    cases.filter((each) => each.police === seat),
    cases.filter((each) => each.culprit === seat),
  ];
  const witness = cases.filter(
    (each) => each.seated.includes(seat) && each.police !== seat && each.culprit !== seat,
  );
  return {
    first: cases[0]?.police === seat,
    details: { pointCards: players[seat]?.pointCards ?? [] },
    facts: {
      policeCases: police.length,
      policeWins: police.filter(({ verdict }) => AWARDS[verdict].winner === "police").length,
      culpritCases: culprit.length,
      culpritWins: culprit.filter(({ verdict }) => AWARDS[verdict].winner === "culprit").length,
      witnessCases: witness.length,
      witnessWins: witness.filter(({ awarded }) => awarded.includes(seat)).length,
      accusations: police.filter(({ accusation }) => accusation).length,
      rightAccusations: police.filter(({ verdict }) => verdict === "solved").length,
    },
  };
}

/** `first` is null for a score sheet, which saw nothing of the game but its end. */
function bloodyInn(result: InnResult, seat: Seat, first: Seat | null): Summary {
  const { takings, lostInAll, ...breakdown } = itemAt(result.breakdowns, seat);
  const { burial, annex, roomService, rent, gardens, bonus, fine, wages } = takings;
  return {
    first: first === seat,
    lost: result.caught,
    details: result.caught ? null : { breakdown, wealth: result.wealth.map((day) => itemAt(day, seat)) },
    facts:
      first === null
        ? {}
        : {
            tracked: 1,
            burial,
            annex,
            roomService,
            rent: rent + gardens,
            bonus,
            fine: 0 - fine,
            wages: 0 - wages,
            cap: lostInAll,
          },
  };
}

/** What the history keeps of each seat, from a finished match's last view and its result. */
export const SUMMARIES: Record<ModuleId, (view: never, result: never, seat: Seat) => Summary> = {
  "last-night/companion": (view: CompanionView, _: MatchResult, seat) => lastNight(view, seat),
  "last-night/digital": (view: DigitalView, _: MatchResult, seat) => lastNight(view, seat),
  "bloody-inn/ledger": (view: LedgerView, result: InnResult, seat) =>
    bloodyInn(result, seat, view.opening.first),
  "bloody-inn/score-sheet": (_: unknown, result: InnResult, seat) => bloodyInn(result, seat, null),
  "bloody-inn/digital": ({ first, day, players }: InnView, result: InnResult, seat) =>
    bloodyInn(result, seat, (first + (day - 1) * (players.length - 1)) % players.length),
};

/**
 * Whose names a match's record holds: those who were ranked, or, where it was stopped
 * before anyone could be, those who sat there at the end. Null means every seat.
 */
export function seatsOnRecord(view: unknown, result: MatchResult | null): Seat[] | null {
  if (!result) return null;
  if (result.standings.length > 0) return result.standings.map(({ seat }) => seat);
  // Only Last Night can end with nobody ranked.
  return (view as CompanionView | DigitalView).seated;
}
