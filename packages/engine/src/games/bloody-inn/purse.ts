import type { Refusal } from "../../core";
import { refuse } from "./refusals";

export const CASH_CAP = 40;
export const CHECK = 10;

export interface Purse {
  cash: number;
  checks: number;
}

export const wealthOf = ({ cash, checks }: Purse): number => cash + checks * CHECK;

/** What a purse becomes, as changes to it, and what the cap kept out of it. */
export interface Change extends Purse {
  lost: number;
}

export function gain(purse: Purse, francs: number, unlimitedWealth: boolean): Change {
  const over = purse.cash + francs - CASH_CAP;
  if (over <= 0) return { cash: francs, checks: 0, lost: 0 };
  if (!unlimitedWealth) return { cash: francs - over, checks: 0, lost: over };
  const banked = Math.ceil(over / CASH_CAP) * CASH_CAP;
  return { cash: francs - banked, checks: banked / CHECK, lost: 0 };
}

/** How many checks one action can buy (above 0) or cash (below 0). */
export function launderRange({ cash, checks }: Purse): { min: number; max: number } {
  return { min: 0 - Math.min(checks, Math.floor((CASH_CAP - cash) / CHECK)), max: Math.floor(cash / CHECK) };
}

export function checkLaunder(purse: Purse, checks: number): Refusal | null {
  const { min, max } = launderRange(purse);
  if (checks === 0) return refuse("nothingToChange");
  if (checks > max) return refuse("cashShort", { need: checks * CHECK, cash: purse.cash });
  if (-checks > purse.checks) return refuse("checksShort", { checks: purse.checks });
  return checks < min ? refuse("pastTheCap", { cash: purse.cash - checks * CHECK }) : null;
}

export const exchange = (checks: number): Change => ({ cash: 0 - checks * CHECK, checks, lost: 0 });

/** How many checks may go toward a fine. A purse that cannot cover it has no choice: it gives them all. */
export function fineRange({ cash, checks }: Purse, corpses: number): { min: number; max: number } {
  const max = Math.min(corpses, checks);
  return { min: Math.min(max, Math.max(0, corpses - Math.floor(cash / CHECK))), max };
}

/** Uses as near to `checksWanted` as pays the fine in full, or takes everything when nothing does. */
export function fine(purse: Purse, corpses: number, checksWanted: number): Change {
  const { min, max } = fineRange(purse, corpses);
  const checks = Math.max(min, Math.min(max, checksWanted));
  return { cash: 0 - Math.min(purse.cash, (corpses - checks) * CHECK), checks: 0 - checks, lost: 0 };
}
