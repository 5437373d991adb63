import type { Seat, Viewer } from "../../../core";
import type { DigitalOptions } from "../schemas";
import type { Day, Town } from "../state";
import { type TownView, viewTown } from "../view";

export interface DigitalTown extends Town<DigitalOptions> {
  /** Who has answered this step. */
  done: Seat[];
}

export interface DigitalView extends TownView<DigitalOptions> {
  /** Of the deal, a viewer knows only whether they have looked themselves. */
  done: Seat[];
}

export const MOST_STATEMENTS = 8;

export const statementsBy = (seat: Seat, day: Day | undefined): Day["statements"] =>
  day?.statements.filter((each) => each.seat === seat) ?? [];

export const viewDigital = (town: DigitalTown, viewer: Viewer): DigitalView => ({
  ...viewTown(town, viewer, false),
  done: town.done.filter((seat) => town.step !== "deal" || seat === viewer),
});

/** Whom a step of the day waits for, those who have answered included. */
export function askedAt(step: Town["step"], living: Seat[], accused: Seat | null): Seat[] {
  if (step === "talk" || step === "vote") return living;
  if (step === "defence") return living.filter((seat) => seat === accused);
  return step === "verdict" ? living.filter((seat) => seat !== accused) : [];
}
