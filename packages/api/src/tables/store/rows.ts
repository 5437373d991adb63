import type { GameTable, Prisma } from "@nightkeeper/db";
import { type MatchResult, type Portrait, portraitsFor, restore } from "@nightkeeper/engine/core";
import {
  isCompanionId,
  isDigitalId,
  MODULES,
  type ModuleId,
  type RuleModule,
} from "@nightkeeper/engine/registry";

export const WITH_SEATS = { seats: { orderBy: { seat: "asc" } } } as const;

export type TableWithSeats = Prisma.GameTableGetPayload<{ include: typeof WITH_SEATS }>;

/** What a list of matches shows of each. */
export interface TableSummary {
  id: string;
  module: ModuleId;
  names: string[];
  createdAt: number;
  updatedAt: number;
  result: MatchResult | null;
}

export function moduleIdOf({ module }: Pick<GameTable, "module">): ModuleId {
  if (isCompanionId(module) || isDigitalId(module)) return module;
  throw new Error(`This release has no rules for ${module}`);
}

export const moduleOf = (table: Pick<GameTable, "module">): RuleModule => MODULES[moduleIdOf(table)];

// The column holds only what some rules gave as their result.
export const resultOf = (table: Pick<GameTable, "result">): MatchResult | null =>
  table.result as MatchResult | null;

// States, options and rooms are plain JSON, which Prisma's type for it cannot tell.
export const asJson = (value: unknown): Prisma.InputJsonValue => value as Prisma.InputJsonValue;

/** A companion's faces, by seat. A latecomer is dealt the next, as is everyone at a table from version 0.1.0. */
export const portraitsOf = ({ portraits }: Pick<GameTable, "portraits">, seats: number): Portrait[] =>
  // The column holds only what `syncInput` has passed.
  portraitsFor(seats, (portraits ?? []) as Portrait[]);

export function stateOf(table: GameTable): unknown {
  return restore(moduleOf(table).rules, table.snapshot, table.rulesVersion);
}

export function summarize(table: Omit<TableWithSeats, "snapshot">): TableSummary {
  return {
    id: table.id,
    module: moduleIdOf(table),
    names: table.seats.map(({ name }) => name),
    createdAt: table.createdAt.getTime(),
    updatedAt: table.updatedAt.getTime(),
    result: resultOf(table),
  };
}
