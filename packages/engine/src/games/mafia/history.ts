import { z } from "zod";
import { itemAt, type ModuleHistory, range, type Seat, type SeatSummary } from "../../core";
import { recordedNumber } from "../../core/history-fields";
import type { MafiaCompanion } from "./companion/rules";
import type { Mafia } from "./digital/rules";
import { sideOf } from "./line-up";
import type { Town } from "./state";

export const details = z.object({
  death: z.object({ how: z.enum(["killed", "executed", "left"]), day: recordedNumber }).optional(),
});
export type Details = z.infer<typeof details>;

function summarize({ roles, deaths, ending }: Town, seat: Seat): SeatSummary<Details> {
  const role = itemAt(roles, seat);
  const team = sideOf(role);
  const death = deaths.find((each) => each.seat === seat);
  return {
    ...{ role, team },
    first: false,
    emptyHanded: true,
    details: death ? { death: { how: death.how, day: death.day } } : {},
    facts: {
      [`${team}Matches`]: 1,
      [`${team}Wins`]: Number(ending?.winner === team),
      survived: Number(!death),
    },
  };
}

export const companionHistory: ModuleHistory<MafiaCompanion, Details> = {
  summarize: ({ present }, seat) => summarize(present, seat),
  seated: ({ present }) => range(present.roles.length),
};

export const digitalHistory: ModuleHistory<Mafia, Details> = { summarize };
