import type { Payment, Purse } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { MORNING_STEPS, stepOf } from "./Morning";

/** A purse as it was before the steps of the morning that are yet to be told, if any of them changes it. */
export function purseSoFar(seat: Seat, payments: Payment[], reached: number): Purse | undefined {
  const due = payments.find(
    (payment) => payment.seat === seat && MORNING_STEPS.indexOf(stepOf(payment)) >= reached,
  );
  return due && { cash: due.balance.cash - due.cash, checks: due.balance.checks - due.checks };
}
