import type { GameTable, Prisma, PrismaClient } from "@nightkeeper/db";
import { type MatchResult, restore } from "@nightkeeper/engine/core";
import { MODULES, type ModuleId } from "@nightkeeper/engine/registry";
import { TRPCError } from "@trpc/server";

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

/** Someone who may not see a table is told the same as if it did not exist. */
export function noSuchTable(): TRPCError {
  return new TRPCError({ code: "NOT_FOUND", message: "noSuchTable" });
}

/** A finished table becomes the match of the same id, so a new table may not take the id of an entered or imported one. */
export async function checkIdIsFree(prisma: PrismaClient, id: string): Promise<void> {
  const taken = await prisma.$queryRaw<unknown[]>`
    SELECT id FROM "Match" WHERE id = ${id} AND NOT EXISTS (SELECT FROM "GameTable" WHERE id = ${id})`;
  if (taken.length > 0) throw noSuchTable();
}

/** Only the table services write these columns, so their shapes are known. */
export const moduleOf = (table: Pick<GameTable, "module">): ModuleId => table.module as ModuleId;
export const asJson = (value: unknown): Prisma.InputJsonValue => value as Prisma.InputJsonValue;

export function stateOf(table: GameTable): unknown {
  return restore(MODULES[moduleOf(table)].rules, table.snapshot, table.rulesVersion);
}

export function summarize(table: Omit<TableWithSeats, "snapshot">): TableSummary {
  return {
    id: table.id,
    module: moduleOf(table),
    names: table.seats.map(({ name }) => name),
    createdAt: table.createdAt.getTime(),
    updatedAt: table.updatedAt.getTime(),
    result: table.result as MatchResult | null,
  };
}
