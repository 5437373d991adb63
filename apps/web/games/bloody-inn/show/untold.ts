import type { Payment, Purse } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { MORNING_STEPS, stepOf } from "./Morning";

/** A purse as it was before what is yet to be told, if that changes it: the morning's later steps, and whatever comes `after`. */
export function purseSoFar(
  seat: Seat,
  payments: Payment[],
  reached: number,
  after: Payment[] = [],
): Purse | undefined {
  const untold = [
    ...payments.filter((payment) => MORNING_STEPS.indexOf(stepOf(payment)) >= reached),
    ...after,
  ];
  const due = untold.find((payment) => payment.seat === seat);
  return due && { cash: due.balance.cash - due.cash, checks: due.balance.checks - due.checks };
}
