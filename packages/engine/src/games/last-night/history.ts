import { z } from "zod";
import type { ModuleHistory, Seat, SeatSummary } from "../../core";
import { recordedNumber } from "../../core/history-fields";
import { type LastNightCompanion, lastNightCompanion } from "./companion/rules";
import type { CompanionView } from "./companion/view";
import { type LastNight, lastNight } from "./digital/rules";
import type { DigitalView } from "./digital/view";
import { AWARDS } from "./verdict";

export const details = z.object({ pointCards: z.array(recordedNumber).max(20).optional() });
export type Details = z.infer<typeof details>;

type View = CompanionView | DigitalView;

function summarize({ closedCases, players }: View, seat: Seat): SeatSummary<Details> {
  const cases: View["closedCases"][number][] = closedCases;
  const police = cases.filter((each) => each.police === seat);
  const culprit = cases.filter((each) => each.culprit === seat);
  const witness = cases.filter(
    (each) => each.seated.includes(seat) && each.police !== seat && each.culprit !== seat,
  );
  const pointCards = players[seat]?.pointCards ?? [];
  return {
    first: cases[0]?.police === seat,
    details: { pointCards },
    emptyHanded: pointCards.length === 0,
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

export const companionHistory: ModuleHistory<LastNightCompanion, Details> = {
  summarize: (state, seat) => summarize(lastNightCompanion.view(state, "screen"), seat),
  seated: ({ present }) => present.seated,
  rounds: ({ present }) => present.closedCases.length,
};

export const digitalHistory: ModuleHistory<LastNight, Details> = {
  summarize: (state, seat) => summarize(lastNight.view(state, "screen"), seat),
  seated: ({ seated }) => seated,
};
